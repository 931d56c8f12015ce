id: netket-real-qgt-times-complex-vector
repo: netket/netket
slug: netket-real-qgt-times-complex-vector
writtenBy: model
errorMessage: "Cannot multiply the (real part of the) QGT by a complex vector."
errorClass: RealQGTComplexDomainError
documentation: >-
  For a model with real parameters, or one that is not holomorphic, NetKet stores only the real part of the quantum
  geometric tensor. It refuses a complex vector for real parameters, since the product could be mistaken for that with the
  whole tensor.
solutions:
  - cause: The vector is complex where the parameters are real.
    fix: >-
      Apply the tensor to the real and the imaginary part separately, and combine the results as `a + 1j * b`. That is the
      product with the tensor's real part. For an update of real parameters, `jax.tree.map(jnp.real, vector)` alone is what
      you need.
    example: |
      import jax.numpy as jnp
      import netket as nk

      def log_psi(variables, x):
          return (1 + 1j) * variables["params"]["field"] * x.sum(-1)

      spins = nk.hilbert.Spin(1 / 2, N=2)
      state = nk.vqs.FullSumState(spins, apply_fun=log_psi, variables={"params": {"field": jnp.zeros(())}})
      tensor = nk.optimizer.qgt.QGTJacobianPyTree(state, diag_shift=0.0)
      force = jnp.array(1 + 2j)

      # before
      tensor @ {"field": force}

      # after
      a, b = tensor @ {"field": force.real}, tensor @ {"field": force.imag}
      assert jnp.allclose(a["field"] + 1j * b["field"], 4 + 8j)
references:
  - https://github.com/netket/netket/pull/1310
backgroundTag: dtype-mismatch
