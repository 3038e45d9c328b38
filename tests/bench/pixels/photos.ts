import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { contentFor } from './content.ts';

const [WIDTH, HEIGHT] = [640, 480];

/** JPEG files in base64: the pictures in `folder`, or else drawn ones with a photo's ragged shapes and texture. */
export async function loadPhotos(folder?: string): Promise<string[]> {
  const sources = folder
    ? (await readdir(folder)).sort().map((file) => join(folder, file))
    : Array.from({ length: 16 }, (_, seed) => Buffer.from(draw(seed)));
  const photos = sources.map((source) => sharp(source).resize(WIDTH, HEIGHT).jpeg().toBuffer());
  return (await Promise.all(photos)).map((photo) => photo.toString('base64'));
}

function draw(seed: number): string {
  const { int, hue, times } = contentFor(seed, []);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><filter id="f">
    <feTurbulence type="fractalNoise" baseFrequency="${int(5, 40) / 1000}" numOctaves="5" seed="${seed}" result="noise"/>
    <feDisplacementMap in="SourceGraphic" in2="noise" scale="${int(30, 120)}" result="shapes"/>
    <feDiffuseLighting in="noise" surfaceScale="${int(3, 14)}"><feDistantLight azimuth="45" elevation="55"/></feDiffuseLighting>
    <feBlend in2="shapes" mode="multiply"/></filter>
    <g filter="url(#f)"><rect x="-80" y="-80" width="200%" height="200%" fill="${hue()}"/>
    ${times(24, () => `<circle cx="${int(0, WIDTH)}" cy="${int(0, HEIGHT)}" r="${int(6, 160)}" fill="${hue()}"/>`)}</g></svg>`;
}
