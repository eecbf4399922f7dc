// build.mjs puts these files into the bundle.
declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
declare module "*.sql" {
  const text: string;
  export default text;
}
