// Inside the sandbox: the C++ compiler.

import { compiler } from "./compiler.js";
import { serve } from "./serve.js";

serve(compiler);
