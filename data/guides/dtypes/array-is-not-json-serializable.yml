id: "a3bf9e379641"
repo: jax-ml/jax
slug: array-is-not-json-serializable
writtenBy: model
errorMessage: "Object of type ArrayImpl is not JSON serializable"
wordings:
  - "Object of type DeviceArray is not JSON serializable"
  - "Object of type TypedNdArray is not JSON serializable"
  - "Object of type LiteralArray is not JSON serializable"
errorClass: TypeError
symptoms:
  - cannot save metrics to a JSON file
  - json.dump fails on the loss value
  - logging a JAX array as JSON crashes
documentation: >-
  A JAX array was passed to Python's `json` module, which serializes only built-in types. A JAX
  result is an array even when it holds a single number, so a loss or an accuracy is refused like
  any other array.
triggerScenarios: >-
  A dict of metrics or results is written with `json.dump`, or given to a logger or a web framework
  that does so.
solutions:
  - cause: A loss, a metric or another JAX array is among the values given to `json`.
    fix: >-
      Pass `default=lambda x: x.tolist()` to `json.dump`, which leaves strings and plain numbers
      alone. If a logger makes the call, hand it `float(loss)`, or `x.tolist()` for a larger array.
    example: |
      import json

      import jax.numpy as jnp

      metrics = {"split": "test", "step": 3, "loss": jnp.mean(jnp.array([1.0, 2.0]))}

      # before
      json.dumps(metrics)

      # after
      text = json.dumps(metrics, default=lambda x: x.tolist())
      assert text == '{"split": "test", "step": 3, "loss": 1.5}'
references:
  - https://github.com/Joshuaalbert/jaxns/issues/171
  - https://github.com/jax-ml/jax/issues/12862
tags: [numpy]
backgroundTag: wrong-argument-type
