export const id = 501;
export const ids = [501];
export const modules = {

/***/ 501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Server: () => (/* binding */ Server)
/* harmony export */ });
/* harmony import */ var _ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7401);
/* harmony import */ var _ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2323);
/* harmony import */ var ai__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1824);
/* harmony import */ var ai__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1098);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6752);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8439);
/* harmony import */ var _net_dispatcher_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3926);
/* harmony import */ var _net_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7893);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8365);
// One request through the AI SDK. This file is large once bundled: load it with `import()`.








// The SDK would print its warnings among a command's output.
globalThis.AI_SDK_LOG_WARNINGS = false;
function fetchThroughProxy() {
    const dispatcher = (0,_net_dispatcher_js__WEBPACK_IMPORTED_MODULE_1__/* .createDispatcher */ .S)();
    // A redirect would carry the key to another host.
    const send = (url, init) => (0,undici__WEBPACK_IMPORTED_MODULE_0__.fetch)(url, { ...init, dispatcher, redirect: 'error' });
    return send;
}
class Server {
    #model;
    /** Where compatible servers differ. Each is learnt from a refusal, in time for the retry. */
    #dialect = { lacksSchemas: false, renamesMaxTokens: false };
    constructor({ api, model, url: baseURL, key: apiKey }) {
        const connection = { baseURL, apiKey, fetch: fetchThroughProxy() };
        const provider = api === 'anthropic'
            ? (0,_ai_sdk_anthropic__WEBPACK_IMPORTED_MODULE_3__/* .createAnthropic */ .nM)(connection)
            : (0,_ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_4__/* .createOpenAICompatible */ .jr)({
                ...connection,
                name: 'openai',
                supportsStructuredOutputs: true,
                transformRequestBody: (body) => this.#inDialect(body),
            });
        this.#model = (0,ai__WEBPACK_IMPORTED_MODULE_5__/* .wrapLanguageModel */ .ae)({ model: provider(model), middleware: (0,ai__WEBPACK_IMPORTED_MODULE_5__/* .extractJsonMiddleware */ .wd)() });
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
        if (ai__WEBPACK_IMPORTED_MODULE_5__/* .NoObjectGeneratedError */ .gt.isInstance(error)) {
            return { kind: 'invalid', wasCut: error.finishReason === 'length', tokens: error.usage };
        }
        const call = ai__WEBPACK_IMPORTED_MODULE_6__/* .APICallError */ .hL.isInstance(error) ? error : undefined;
        const detail = (0,_run_error_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .b)(error);
        if (call?.statusCode === 200)
            return { kind: 'invalid', wasCut: false, tokens: undefined };
        if (call?.statusCode === 400 || call?.statusCode === 422) {
            this.#dialect.lacksSchemas ||= /response_format|json_schema/.test(detail);
            this.#dialect.renamesMaxTokens ||= detail.includes('max_completion_tokens');
        }
        const waitMs = (0,_net_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retryAfterMs */ .V)(call?.responseHeaders?.['retry-after']);
        return { kind: 'error', status: call?.statusCode, detail, waitMs };
    }
    async send(question, maxOutputTokens, abortSignal) {
        const { instructions, prompt, schema } = question;
        const spelledOut = `\n\nThe reply follows this JSON Schema:\n${JSON.stringify(zod__WEBPACK_IMPORTED_MODULE_8__/* .toJSONSchema */ .bl(schema))}`;
        try {
            const result = await (0,ai__WEBPACK_IMPORTED_MODULE_5__/* .generateText */ .Df)({
                model: this.#model,
                system: instructions + (this.#dialect.lacksSchemas ? spelledOut : ''),
                prompt,
                output: ai__WEBPACK_IMPORTED_MODULE_5__/* .Output */ .k7.object({ schema }),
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
