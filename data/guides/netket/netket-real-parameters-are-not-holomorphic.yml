id: netket-real-parameters-are-not-holomorphic
repo: netket/netket
slug: netket-real-parameters-are-not-holomorphic
writtenBy: model
errorMessage: "A function with real parameters is not holomorphic. You declared `holomorphic=True` when computing the Jacobian, Quantum Geometric Tensor or a similar, but your variational function has real parameters, so it cannot be holomorphic."
errorClass: IllegalHolomorphicDeclarationForRealParametersError
documentation: >-
  `holomorphic=True` lets NetKet take one complex derivative for each parameter in place of two real ones. That
  has no meaning for a real parameter, even if the model's output is complex.
solutions:
  - cause: The option was copied from an example whose model has complex parameters.
    fix: >-
      Remove `holomorphic=True` from `SR` or the geometric tensor. If you meant the parameters to be complex,
      build the model with `param_dtype=complex`, and keep the option only if it uses no `abs`, `real` or
      `conj` of them.
    example: |
      import jax.numpy as jnp
      import netket as nk

      def log_psi(variables, x):
          return variables["params"]["field"] * x.sum(-1)

      spins = nk.hilbert.Spin(1 / 2, N=2)
      state = nk.vqs.FullSumState(spins, apply_fun=log_psi, variables={"params": {"field": jnp.zeros(())}})

      # before
      nk.optimizer.qgt.QGTJacobianDense(state, holomorphic=True)

      # after
      tensor = nk.optimizer.qgt.QGTJacobianDense(state, diag_shift=0.0)
      assert jnp.allclose(tensor.to_dense(), 2.0)
references:
  - https://github.com/netket/netket/issues/1240
backgroundTag: conflicting-arguments
