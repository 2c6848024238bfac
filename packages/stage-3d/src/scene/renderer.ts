import { MESSAGES } from '@gloam/core/messages';
import { WebGLRenderer } from 'three';
import { QUALITY, type Quality } from './quality.ts';

/** Creates a WebGL 2 renderer. If no context is available, it shows a message on the page and throws. */
export function createRenderer(): WebGLRenderer {
  const canvas = document.createElement('canvas');
  const options = { alpha: false, depth: false, antialias: false, powerPreference: 'high-performance' };
  const context = canvas.getContext('webgl2', options) as WebGL2RenderingContext | null;
  if (context) return new WebGLRenderer({ canvas, context, depth: false });
  const message = Object.assign(document.createElement('p'), { role: 'alert', textContent: MESSAGES.webgl2Missing });
  message.style.cssText =
    'position:fixed;inset:0;z-index:9999;margin:0;padding:20vh 15vw;background:#111;color:#eee;font:1.4rem/1.5 system-ui';
  document.body.append(message);
  throw new Error(MESSAGES.webgl2Missing);
}

/** Returns `low` for a software renderer, `medium` for a touch device, and otherwise `high`. */
export function detectQuality(renderer: WebGLRenderer): Quality {
  const context = renderer.getContext();
  const debugInfo = context.getExtension('WEBGL_debug_renderer_info');
  const name = String(context.getParameter(debugInfo?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  if (/llvmpipe|swiftshader|software|basic render/i.test(name)) return QUALITY.low;
  return matchMedia('(pointer: coarse)').matches ? QUALITY.medium : QUALITY.high;
}
