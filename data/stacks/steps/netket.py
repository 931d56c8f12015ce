import netket as nk
import numpy as np

spins = nk.hilbert.Spin(1 / 2, N=2)
state = nk.vqs.FullSumState(spins, nk.models.RBM(), seed=0)
energy, _ = state.expect_and_grad(nk.operator.IsingJax(spins, nk.graph.Chain(2, pbc=False), h=1.0))
assert np.isclose(energy.mean, -2, atol=0.2)
