id: orthogonal-initializer-divides-by-zero
repo: jax-ml/jax
slug: orthogonal-initializer-divides-by-zero
writtenBy: model
errorMessage: "integer division or modulo by zero"
errorClass: ZeroDivisionError
shared: true
package: jax
since: 0.2.0
fixedIn: 0.10.0
when: {frames: jax/_src/nn/initializers.py, function: init, caller: column_axis}
documentation: >-
  `jax.nn.initializers.orthogonal` divided by the number of columns, so it failed for a weight with none, such as that
  of a layer with no outputs.
workaround: >-
  Use `jax.nn.initializers.zeros` for a weight without elements.
reproduction: |
  import jax

  weight = jax.nn.initializers.orthogonal()(jax.random.key(0), (2, 0))
  assert weight.tolist() == [[], []]
references:
  - https://github.com/jax-ml/jax/commit/ef0184706de9cb595468b37d75f1fbda8e8d424a
tags: [nn]
backgroundTag: known-bug
