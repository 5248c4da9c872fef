"""Sound for a talking program: one mixer, voices and a speech queue. It knows nothing of Mafia."""

import os

# Unless told this before it is imported, onnxruntime reports its use to its makers.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
