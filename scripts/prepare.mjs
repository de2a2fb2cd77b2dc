// npm runs this before it packs the product or installs it from git, so that what it installs is built.
import { prepareToServe } from './steps.mjs';

// It also runs it at the end of the install that `steps.mjs` itself asks for.
if (!process.env.INSTALLING_ONRECORD) await prepareToServe();
