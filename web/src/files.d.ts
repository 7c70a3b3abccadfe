declare module '*.css' {
  const css: string;
  export default css;
}

declare module '*.zlib' {
  /** In base64. */
  const packed: string;
  export default packed;
}
