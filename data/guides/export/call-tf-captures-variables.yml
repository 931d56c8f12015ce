id: "e70ce3589ba6"
repo: jax-ml/jax
slug: call-tf-captures-variables
writtenBy: model
errorMessage: "call_tf works best with a TensorFlow function that does not capture variables or tensors from the context. See https://github.com/jax-ml/jax/blob/main/jax/experimental/jax2tf/README.md#limitations-of-call_tf for a discussion. The following captures were found {captured_inputs}"
severity: warning
needs: TensorFlow
documentation: >-
  The TensorFlow function given to `call_tf` reads variables or tensors that are not among its
  arguments. When JAX compiles the call, it takes their current values and builds them in as
  constants. Later updates are not seen, and no gradient reaches them.
triggerScenarios: >-
  The function calls a Keras layer or model, whose weights are `tf.Variable` objects.
solutions:
  - >-
    Pass the weights as arguments of the function. In Keras 3, `stateless_call` runs a layer that
    way.
  - >-
    If the weights are frozen, ignore the warning, but load them before the first compiled call.
references:
  - https://github.com/jax-ml/jax/issues/18315
tags: [export]
backgroundTag: export-compatibility
