/** Up to the first end tag. Some servers put the start tag in the prompt, so it may be missing. */
const THOUGHTS = /^(?!\s*(?:\{|```))[^]*?<\/think(?:ing)?>/
const FENCE = /^```(?:json)?|```$/g

/** A reply without the thinking before it and the fence around it. Tags inside the JSON are quoted code, and stay. */
export const jsonIn = (reply: string): string => reply.replace(THOUGHTS, '').trim().replace(FENCE, '').trim()
