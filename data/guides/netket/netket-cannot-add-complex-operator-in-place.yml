id: netket-cannot-add-complex-operator-in-place
repo: netket/netket
slug: netket-cannot-add-complex-operator-in-place
writtenBy: model
errorMessage: "Cannot add inplace operator with dtype {added} to operator with dtype {dtype}"
errorClass: ValueError
documentation: >-
  `+=` keeps the dtype of the operator on its left, and an empty `LocalOperator` is real. A term built from
  `sigmay` is complex, even where its matrix elements turn out real.
solutions:
  - cause: A complex term is added in place to a real operator.
    fix: >-
      Start the sum with `nk.operator.LocalOperator(hilbert, dtype=complex)`, or write `H = H + term`, which
      promotes the dtype.
    example: |
      import netket as nk
      import numpy as np
      from netket.operator.spin import sigmay

      spins = nk.hilbert.Spin(1 / 2, N=2)
      term = sigmay(spins, 0) @ sigmay(spins, 1)

      # before
      H = nk.operator.LocalOperator(spins)
      H += term

      # after
      H = nk.operator.LocalOperator(spins, dtype=complex)
      H += term
      assert np.allclose(np.linalg.eigvalsh(H.to_dense()), [-1, -1, 1, 1])
tags: [dtypes]
backgroundTag: dtype-mismatch
