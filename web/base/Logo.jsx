export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M16 2.5l12.5 6.5L16 15.5 3.5 9z" fill="#bfe6ff" />
      <path d="M3.5 9L16 15.5v14L3.5 23z" fill="#5fb0f0" />
      <path d="M28.5 9L16 15.5v14L28.5 23z" fill="#2579d6" />
      <path d="M3.5 9L16 15.5 28.5 9M16 15.5v14" fill="none" stroke="#fff" opacity=".8" />
    </svg>
  );
}
