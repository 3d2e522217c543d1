// Spelling cannot tell `pandas` or `curl` from a word, so only these get a capital unasked.
const ORDINARY = new Set(
  `a add adds advanced all allows an analyze another application automate automated automatic automatically basic
  beautiful build builds built check checks client collection command compare complete comprehensive configurable convert
  converts create creates cross curated customizable declarative desktop detect detects display displays easily easy
  efficient enables extensible extension extract fast find finds flexible for framework free full fully generate
  generates generic get gives helper helps high implementation integrates integration interactive is lets library
  lightweight list makes manage manages minimal minimalist minimalistic modern modular monitor monitors multi native
  official online open package platform plugin portable powerful provides pure quickly real run runs scalable search
  secure self server service set show shows simple small support supports the this tiny tool toolkit tools track tracks
  turn turns unofficial use useful uses utilities utility view visualize web wrapper write yet your zero`.split(
    /\s+/,
  ),
)

export const isOrdinaryWord = (word: string): boolean => ORDINARY.has(word)
