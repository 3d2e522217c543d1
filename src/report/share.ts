/** "3 of 4 (75%)". It rounds down, so that only all of them are 100%. */
export const share = (part: number, whole: number): string =>
  whole === 0 ? 'none' : `${part} of ${whole} (${Math.floor((100 * part) / whole)}%)`
