id: "596e110dbc79"
repo: jax-ml/jax
slug: jaxlib-built-using-avx
writtenBy: model
errorMessage: "This version of jaxlib was built using {name} instructions, which your CPU and/or operating system do not support. You may be able work around this issue by building jaxlib from source."
wordings:
  - "This version of jaxlib was built using {name} instructions, which your CPU and/or operating system do not support. This error is frequently encountered on macOS when running an x86 Python installation on ARM hardware. In this case, try installing an ARM build of Python. Otherwise, you may be able work around this issue by building jaxlib from source."
errorClass: RuntimeError
needs: a processor without AVX
documentation: >-
  The x86 wheels of `jaxlib` use AVX vector instructions, and the processor that Python sees does
  not offer them. JAX checks on import so as to avoid dying later with an illegal instruction.
triggerScenarios: >-
  An Intel build of Python runs under Rosetta on an Apple-silicon Mac, or an amd64 container is
  emulated there. A virtual machine presents a generic CPU model. Or the processor really lacks AVX,
  like many Celerons and old Xeons.
solutions:
  - cause: An Intel build of Python or of a container is being emulated on Apple silicon.
    fix: >-
      On a Mac, run `python -c "import platform; print(platform.machine())"`. If it prints `x86_64`,
      install an arm64 Python or conda and rebuild the environment; for Docker, use a `linux/arm64`
      image.
    sign: The traceback has a Mac's paths.
    when: {platform: mac}
    only: {platform: [mac, linux]}
  - >-
    In a virtual machine, choose the CPU type that passes the host's features through. `grep -c avx
    /proc/cpuinfo` should then print more than zero.
  - >-
    On hardware without AVX, use another machine, or compile `jaxlib` for that processor, which
    takes a long time.
references:
  - https://github.com/jax-ml/jax/issues/31723
  - https://github.com/Lux-AI-Challenge/Lux-Design-S3/issues/21
  - https://github.com/jax-ml/jax/issues/8482
tags: [installation, cpu]
backgroundTag: unsupported-on-platform
