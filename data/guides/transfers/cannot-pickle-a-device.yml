id: "56c6dac271ed"
repo: jax-ml/jax
slug: cannot-pickle-a-device
writtenBy: model
errorMessage: "cannot pickle 'jaxlib._jax.Device' object"
wordings:
  - "cannot pickle 'jaxlib.xla_extension.Device' object"
  - "cannot pickle 'Device' object"
errorClass: TypeError
documentation: >-
  A device object is a handle into the running backend and means nothing in another process, so it
  cannot be pickled. Something in the object being saved or sent refers to one, directly or through
  a mesh or sharding.
triggerScenarios: >-
  A configuration, model or data loader that stores `jax.devices()[0]` is checkpointed or passed to
  a worker process.
solutions:
  - >-
    Store the device's platform and index, and look it up with `jax.devices` after loading.
  - >-
    Save only the arrays, after `jax.device_get`, and rebuild meshes and shardings in the process
    that loads them.
exampleFix: |
  import pickle
  import jax

  # before
  saved = pickle.dumps({"device": jax.devices()[0]})

  # after
  saved = pickle.dumps({"platform": "cpu", "index": 0})
  config = pickle.loads(saved)
  assert jax.devices(config["platform"])[config["index"]].platform == "cpu"
tags: [transfers]
backgroundTag: device-placement
