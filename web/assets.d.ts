// Files that esbuild loads besides JavaScript. All but style sheets arrive as their text.
declare module "*.css";
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.cpp" {
  const text: string;
  export default text;
}
declare module "*.h" {
  const text: string;
  export default text;
}
