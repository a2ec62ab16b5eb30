// Where a worker starts in a browser.

import { work } from "../work.js";

onmessage = ({ data }) => work(data, (reply) => postMessage(reply));
