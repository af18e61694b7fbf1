<!-- @component The gradients that stones and pieces share. One copy serves the whole page. -->
<script lang="ts"></script>

<svg class="unseen" aria-hidden="true">
  <radialGradient id="stone-black" cx="0.36" cy="0.3" r="0.75">
    <stop stop-color="#667075" />
    <stop offset="0.45" stop-color="#1e2528" />
    <stop offset="1" stop-color="#07090a" />
  </radialGradient>
  <radialGradient id="stone-white" cx="0.36" cy="0.3" r="0.8">
    <stop offset="0.3" stop-color="#fff" />
    <stop offset="1" stop-color="#c9cbc4" />
  </radialGradient>
  <radialGradient id="stone-gloss" cx="0.36" cy="0.3" r="0.8">
    <stop stop-color="#fff" stop-opacity="0.5" />
    <stop offset="0.5" stop-color="#fff" stop-opacity="0" />
    <stop offset="1" stop-opacity="0.3" />
  </radialGradient>
  <linearGradient id="wood" x2="1" y2="1">
    <stop stop-color="#eec884" />
    <stop offset="1" stop-color="#dcaa5a" />
  </linearGradient>
  <linearGradient id="turned-white">
    <stop stop-color="#ead3a4" />
    <stop offset="0.28" stop-color="#fcefd0" />
    <stop offset="1" stop-color="#c3a068" />
  </linearGradient>
  <linearGradient id="turned-black">
    <stop stop-color="#33241f" />
    <stop offset="0.28" stop-color="#523c34" />
    <stop offset="1" stop-color="#1a110e" />
  </linearGradient>
  <linearGradient id="hole-white" x2="0" y2="1">
    <stop stop-color="#a67f45" />
    <stop offset="1" stop-color="#4f3512" />
  </linearGradient>
  <linearGradient id="hole-black" x2="0" y2="1">
    <stop stop-color="#1d1310" />
    <stop offset="1" stop-color="#000" />
  </linearGradient>
</svg>
