import { kiebitz } from './app.js';

/** Builds the command that the app is compared with, so that no test has to wait for that. */
export default function setup() {
  kiebitz(['--version']);
}
