id: pennylane-jax-array-to-numpy-under-jit
repo: jax-ml/jax
slug: pennylane-jax-array-to-numpy-under-jit
writtenBy: model
errorMessage: "Converting a JAX array to a NumPy array not supported when using the JAX JIT."
errorClass: ValueError
needs: PennyLane
documentation: >-
  PennyLane needed the numbers in an array while `jax.jit` was tracing the circuit, when there are none yet. Gate angles
  can be traced, but some templates read their input to decide which gates to apply.
solutions:
  - cause: A traced argument of the circuit reaches a template or helper that converts it to NumPy.
    fix: >-
      Take that input out of the jitted function's arguments, and let the circuit use a NumPy array from the enclosing scope.
      Each new value then needs a new compilation. If it must vary, try the newest PennyLane: in 0.45, `BasisEmbedding` on
      `lightning.qubit` accepts traced bits. In your own code, drop `qml.math.toarray`.
references:
  - https://github.com/PennyLaneAI/pennylane/issues/6008
  - https://github.com/PennyLaneAI/pennylane/issues/6004
  - https://github.com/PennyLaneAI/pennylane/issues/3226
tags: [jit, tracing]
backgroundTag: concrete-value-required
