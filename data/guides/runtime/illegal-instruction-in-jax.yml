id: illegal-instruction-in-jax
repo: jax-ml/jax
slug: illegal-instruction-in-jax
writtenBy: model
errorMessage: "Fatal Python error: Illegal instruction"
needs: a processor that lacks an instruction
symptoms: [SIGILL, illegal instruction core dumped]
needsEvidence: true
explainedBy:
  - "42740f77e53d"  # cpu-aot-result-machine-feature-mismatch
documentation: >-
  The processor met a machine instruction that it does not have. It came from jaxlib itself if the
  crash is at import, and from code that XLA generated if it is at the first computation.
solutions:
  - cause: The processor lacks AVX, or a virtual machine hides it.
    fix: >-
      Look for `avx` among the flags in `lscpu`. Without it the x86 wheels cannot run, so move to
      other hardware, have the hypervisor pass the host's CPU through, or build jaxlib there. Recent
      releases check for this and raise an exception instead.
    sign: The crash comes while jaxlib is being imported.
    when: {paste: jaxlib/xla_client.py}
  - cause: >-
      Generated code uses instructions that a hypervisor, an emulator or this processor cannot run.
    fix: >-
      Try the script on real hardware: this has been reported for AVX-512 under Xen and for ARM
      Linux under QEMU. If a compilation cache was filled on another kind of processor, empty it.
    sign: The import works, and the first computation crashes.
    when: {paste: jax/_src, unless: {paste: [jaxlib/xla_client.py, create_module]}}
references:
  - https://github.com/jax-ml/jax/issues/6671
  - https://github.com/jax-ml/jax/issues/2906
  - https://github.com/vicgalle/gpt-j-api/issues/32
  - https://github.com/conda-forge/jax-feedstock/issues/144
tags: [cpu, installation]
backgroundTag: unsupported-on-platform
