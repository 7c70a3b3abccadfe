declare module '*.css' {
  const css: string;
  export default css;
}

declare module '*.wasm' {
  /** Deflated, then in base64. */
  const packed: string;
  export default packed;
}
