declare module '*.css' {
  const css: string;
  export default css;
}

declare module '*?packed' {
  /** Gzipped, and in base 64. */
  const packed: string;
  export default packed;
}
