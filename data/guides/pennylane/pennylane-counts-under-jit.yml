id: pennylane-counts-under-jit
repo: jax-ml/jax
slug: pennylane-counts-under-jit
writtenBy: model
errorMessage: "The JAX-JIT interface doesn't support {module}.counts."
errorClass: NotImplementedError
needs: PennyLane
documentation: >-
  A counts measurement is a dictionary whose keys are the outcomes that occurred. A jitted function has to fix the
  structure of its result before any shot is taken.
solutions:
  - cause: A jitted QNode returns counts.
    fix: >-
      Return `qml.sample(wires=...)` from the circuit, and count outside `jax.jit` with
      `np.unique(samples, axis=0, return_counts=True)`. Outcomes are then rows of bits, not strings.
references:
  - https://github.com/PennyLaneAI/pennylane/issues/3842
tags: [jit]
backgroundTag: unsupported-feature
