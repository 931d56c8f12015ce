id: numpy-dtype-size-changed
repo: jax-ml/jax
slug: numpy-dtype-size-changed
writtenBy: model
errorMessage: "numpy.dtype size changed, may indicate binary incompatibility. Expected {expected} from C header, got {actual} from PyObject"
errorClass: ValueError
shared: true
needs: a mismatched installation
documentation: >-
  A Cython module was built for a NumPy whose binary interface differs from that of the installed one.
  `Expected 96` with `got 88` is a module for NumPy 1 under NumPy 2. The last frame names the module,
  which beside JAX may well be SciPy's.
triggerScenarios: >-
  An old SciPy stayed while NumPy was upgraded. SciPy 1.11.4, for one, fails like this under NumPy 2.0
  as soon as `scipy.stats` is imported.
solutions:
  - cause: A package that was built for NumPy 1 is imported under NumPy 2.
    fix: >-
      Lower NumPy to a 1.x release and start a new interpreter. If JAX is 0.7.2 or later it requires
      NumPy 2, so upgrade the package that owns the last frame instead.
    sign: The sizes are 96 and 88.
    when: {text: "Expected 96 from C header, got 88", unless: {release: jax>=0.7.2}}
    install: numpy<2
  - cause: An old SciPy stands beside a JAX that requires NumPy 2.
    fix: Upgrade SciPy to 1.13 or later, the least that JAX has required since 0.7.2.
    sign: The traceback ends in `scipy`, and JAX is 0.7.2 or later.
    when: {frames: scipy, release: jax>=0.7.2}
    install: [scipy>=1.13, numpy>=2]
references:
  - https://github.com/MathOnco/valis/issues/165
tags: [installation, numpy]
backgroundTag: version-mismatch
