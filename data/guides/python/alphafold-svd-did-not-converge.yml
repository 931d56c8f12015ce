id: alphafold-svd-did-not-converge
repo: jax-ml/jax
slug: alphafold-svd-did-not-converge
writtenBy: model
errorMessage: "SVD did not converge"
errorClass: LinAlgError
needsEvidence: true
needs: ColabFold and AlphaFold's weights
symptoms: [ColabFold multimer gives NaN after a JAX update]
documentation: >-
  ColabFold uses NumPy's SVD to orient a predicted structure for its picture, and that fails when the coordinates
  are NaN. The prediction is what went wrong: from JAX 0.4 on, the attention softmax of older AlphaFold 2 code
  can give NaN.
solutions:
  - cause: AlphaFold 2 code from before the softmax was mended runs on JAX 0.4 or later.
    fix: >-
      Update ColabFold, so that `pip list` shows `alphafold-colabfold` 2.3.6 or later, and predict again. That
      release clips the attention logits; DeepMind's own code changed its softmax in 2.3.2. Turning the picture
      off would only hide a structure made of NaN.
    sign: The traceback passes through ColabFold's `kabsch`.
    when: [{frames: colabfold}, {function: kabsch, caller: [plot_protein*]}]
references:
  - https://github.com/sokrypton/ColabFold/issues/508
  - https://github.com/sokrypton/ColabFold/issues/408
tags: [installation, numpy]
backgroundTag: nan-or-inf
