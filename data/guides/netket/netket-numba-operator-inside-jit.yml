id: netket-numba-operator-inside-jit
repo: netket/netket
slug: netket-numba-operator-inside-jit
writtenBy: model
errorMessage: "Attempted to use a Numba-based operator ({operator}) inside a Jax function transformation (jax.jit, jax.grad & others)."
errorClass: NumbaOperatorGetConnDuringTracingError
documentation: >-
  NetKet has each common operator twice, in Numba and in JAX. The Numba one finds connected configurations from
  actual numbers, and under `jax.jit` it gets tracers: placeholders with a shape and a dtype.
solutions:
  - cause: A Numba operator's `get_conn_padded` is called in a transformed function.
    fix: >-
      Convert the operator once, outside the function, with `operator.to_jax_operator()`. The result can be
      passed to a jitted function as an argument. If the operator has no JAX form, call `get_conn_padded`
      outside and pass in the two arrays that it returns.
    example: |
      import jax
      import netket as nk

      spins = nk.hilbert.Spin(1 / 2, N=2)
      ising = nk.operator.IsingNumba(spins, nk.graph.Chain(2, pbc=False), h=1.0)
      states = spins.all_states()

      # before
      jax.jit(lambda x: ising.get_conn_padded(x))(states)

      # after
      _, elements = jax.jit(lambda op, x: op.get_conn_padded(x))(ising.to_jax_operator(), states)
      assert elements.sum(-1).tolist() == ising.to_dense().sum(-1).tolist()
references:
  - https://github.com/netket/netket/pull/1509
backgroundTag: concrete-value-required
