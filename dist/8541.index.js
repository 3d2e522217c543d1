export const id = 8541;
export const ids = [8541];
export const modules = {

/***/ 98541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Server: () => (/* binding */ Server)
});

// EXTERNAL MODULE: ./node_modules/@ai-sdk/anthropic/dist/index.mjs
var dist = __webpack_require__(57401);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/openai-compatible/dist/index.mjs + 1 modules
var openai_compatible_dist = __webpack_require__(92323);
// EXTERNAL MODULE: ./node_modules/ai/dist/index.mjs + 22 modules
var ai_dist = __webpack_require__(1824);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/provider/dist/index.mjs
var provider_dist = __webpack_require__(21098);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(46752);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/io/net/routes.ts
var routes = __webpack_require__(1572);
// EXTERNAL MODULE: ./src/io/net/retry.ts
var retry = __webpack_require__(9742);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
;// CONCATENATED MODULE: ./src/io/llm/reply-text.ts
/** Up to the first end tag. Some servers put the start tag in the prompt, so it may be missing. */
const THOUGHTS = /^(?!\s*(?:\{|```))[^]*?<\/think(?:ing)?>/;
const FENCE = /^```(?:json)?|```$/g;
/** A reply without the thinking before it and the fence around it. Tags inside the JSON are quoted code, and stay. */
const jsonIn = (reply) => reply.replace(THOUGHTS, '').trim().replace(FENCE, '').trim();

;// CONCATENATED MODULE: ./src/io/llm/sdk.ts
// One request through the AI SDK. This file is large once bundled: load it with `import()`.









// The SDK would print its warnings among a command's output.
globalThis.AI_SDK_LOG_WARNINGS = false;
/** It follows no redirect, which would carry the key to another host. The caller's signal sets the time. */
function fetchThroughProxy() {
    const dispatcher = new routes/* Routes */.B({ headersTimeout: 0, bodyTimeout: 0 });
    const send = (url, init) => (0,undici.fetch)(url, { ...init, dispatcher, redirect: 'manual' });
    return send;
}
class Server {
    #model;
    /** Where compatible servers differ. Each is learnt from a refusal, in time for the retry. */
    #dialect = { lacksSchemas: false, renamesMaxTokens: false };
    constructor({ api, model, url: baseURL, key: apiKey }) {
        // OpenAI's newer models refuse the old name, and all of them take the new one.
        this.#dialect.renamesMaxTokens = /(?:^api\.openai\.com|\.openai\.azure\.com)$/.test(new URL(baseURL).hostname);
        const connection = { baseURL, apiKey, fetch: fetchThroughProxy() };
        const provider = api === 'anthropic'
            ? (0,dist/* createAnthropic */.nM)(connection)
            : (0,openai_compatible_dist/* createOpenAICompatible */.jr)({
                ...connection,
                name: 'openai',
                supportsStructuredOutputs: true,
                transformRequestBody: (body) => this.#inDialect(body),
            });
        this.#model = (0,ai_dist/* wrapLanguageModel */.ae)({
            model: provider(model),
            middleware: (0,ai_dist/* extractJsonMiddleware */.wd)({ transform: jsonIn }),
        });
    }
    #inDialect({ max_tokens: most, ...body }) {
        const { lacksSchemas, renamesMaxTokens } = this.#dialect;
        return {
            ...body,
            [renamesMaxTokens ? 'max_completion_tokens' : 'max_tokens']: most,
            ...(lacksSchemas && { response_format: { type: 'json_object' } }),
        };
    }
    #failed(error) {
        if (ai_dist/* NoObjectGeneratedError */.gt.isInstance(error)) {
            return { kind: 'invalid', wasCut: error.finishReason === 'length', tokens: error.usage };
        }
        const call = provider_dist/* APICallError */.hL.isInstance(error) ? error : undefined;
        const detail = (0,run_error/* messageOf */.b)(error);
        if (call?.statusCode === 200)
            return { kind: 'invalid', wasCut: false, tokens: undefined };
        if (call?.statusCode === 400 || call?.statusCode === 422) {
            this.#dialect.lacksSchemas ||= /response_format|json_schema/.test(detail);
            this.#dialect.renamesMaxTokens ||= detail.includes('max_completion_tokens');
        }
        const waitMs = (0,retry/* retryAfterMs */.V)(call?.responseHeaders?.['retry-after']);
        return { kind: 'error', status: call?.statusCode, detail, waitMs };
    }
    async send(question, maxOutputTokens, abortSignal) {
        const { instructions, prompt, schema } = question;
        const spelledOut = `\n\nThe reply follows this JSON Schema:\n${JSON.stringify(json_schema_processors/* toJSONSchema */.bl(schema))}`;
        try {
            const result = await (0,ai_dist/* generateText */.Df)({
                model: this.#model,
                system: instructions + (this.#dialect.lacksSchemas ? spelledOut : ''),
                prompt,
                output: ai_dist/* Output */.k7.object({ schema }),
                maxOutputTokens,
                maxRetries: 0,
                abortSignal,
                // Left to itself, the SDK may ask for the structure by offering a tool.
                providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
            });
            const { finishReason, usage: tokens } = result;
            if (finishReason !== 'stop')
                return { kind: 'invalid', wasCut: finishReason === 'length', tokens };
            return { kind: 'answer', value: result.output, tokens };
        }
        catch (error) {
            return this.#failed(error);
        }
    }
}


/***/ })

};
