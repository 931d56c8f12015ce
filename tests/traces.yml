# Traces of Node, Java, Rust and Go. `first` is the first hit, or null if nothing may be claimed.
records: # repository, file, class, message
  node: [acmejs/core, packages/loom-runtime/src/pool.ts, Error, the pool of shuttles is already closed]
  node-wrapper: [acmejs/core, packages/loom-runtime/src/start.ts, Error, The loom could not be started at all]
  node-is: [other/is, lib/index.js, TypeError, the pool of shuttles is already closed]
  java: [acme/mill, core/src/main/java/io/acme/mill/Pool.java, IllegalStateException, the pool of shuttles is already closed]
  java-wrapper: [acme/mill, core/src/main/java/io/acme/mill/Mill.java, MillException, Failed to construct the grinder]
  java-only: [acme/mill, core/src/main/java/io/acme/mill/Mill.java, MillException, No miller is on duty in this district]
  rust: [acme/spin-rs, spin-io/src/pool.rs, null, the pool of shuttles is already closed]
  rust-only: [acme/spin-rs, src/lib.rs, null, "the bobbin {name} has run out of thread"]
  go: [Acme/go-Dye, vat/pool.go, null, the pool of shuttles is already closed]
  go-short: [Acme/go-Dye, dye.go, null, "unknown mordant: %s"]

cases:
  - first: [node, exact]
    text: |
      /app/node_modules/@acme/loom-runtime/dist/index.cjs:9
          throw new Error("The loom could not be started at all");
          ^

      Error: the pool of shuttles is already closed
          at Pool.take (/app/node_modules/@acme/loom-runtime/dist/index.cjs:9:11)
          at Array.map (<anonymous>)
          at async main (file:///app/main.mjs:1:20)
          at Module._compile (node:internal/modules/cjs/loader:1521:14)

      Node.js v20.20.2
  - first: [node-is, exact]
    text: |
      Error [ERR_POOL]: the pool of shuttles is already closed
          at C:\app\node_modules\.pnpm\is@1.0.0\node_modules\is\lib\index.js:3:9
  - first: [node, exact]
    text: |
      Error: The loom could not be started at all
          at start (/app/node_modules/loom-runtime/dist/start.js:2:3)
          ... 4 lines matching cause stack trace ...
          at /app/main.js:1:1 {
        [cause]: Error: the pool of shuttles is already closed
            at take (/app/node_modules/loom-runtime/dist/pool.js:2:3)
      }
  - first: null
    package: "@else/where"
    text: |
      TypeError: the pool of shuttles is already closed
          at take (/app/node_modules/@else/where/lib/index.js:2:3)

  - first: [java, exact]
    text: |
      Exception in thread "main" io.acme.mill.MillException: Failed to construct the grinder
          at io.acme.mill.Mill.<init>(Mill.java:5)
          at java.base/java.lang.Thread.run(Thread.java:840)
          Suppressed: io.acme.mill.MillException: No miller is on duty in this district
              at io.acme.mill.Mill.close(Mill.java:9)
              ... 1 more
      Caused by: java.lang.IllegalStateException: the pool of shuttles is already closed
          at com.google.common.base.Preconditions.checkState(Preconditions.java:502) ~[guava.jar:na]
          at io.acme.mill.Pool$Inner.take(Pool.java:7)
          ... 2 common frames omitted
  - first: [java-wrapper, exact]
    text: |
      io.acme.mill.MillException: Failed to construct the grinder
          at io.acme.mill.Mill.<init>(Mill.java:5)
      Caused by: java.lang.NullPointerException
          ... 1 more
  - first: null
    package: org/example/shop
    text: |
      java.lang.IllegalStateException: the pool of shuttles is already closed
          at org.example.shop.deep.Pool.take(Pool.java:7)
  - first: null
    package: org/example/shop
    text: |-
      java.lang.RuntimeException: an earlier error, whose frames are its own
          at io.acme.mill.Mill.grind(Mill.java:5)
          at io.acme.mill.Mill.run(Mill.java:9)
      java.lang.IllegalStateException: the pool of shuttles is already closed
          at org.example.shop.deep.Pool.take(Pool.java:7)

  - first: [rust, exact]
    text: |
      thread 'main' (7) panicked at /home/me/.cargo/registry/src/index-1949/spin-io-0.3.1-beta.2/src/pool.rs:4:9:
      the pool of shuttles is already closed
      note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
  - first: [rust, exact]
    text: |
      thread 'main' panicked at src/main.rs:4:9:
      the pool of shuttles is already closed
      stack backtrace:
         0: rust_begin_unwind
                   at /rustc/59807616/library/std/src/panicking.rs:689:5
         1: spin_io::pool::take
         2: app::main
  - first: [rust-only, exact]
    text: "thread 'main' panicked at 'the bobbin red has run out of thread', /r/registry/src/x-1/spin-1.0.0/src/lib.rs:1:5"
  - first: [rust-only, exact]
    text: |
      Traceback (most recent call last):
        File "main.py", line 1, in <module>
          spin.wind()
      pyo3_runtime.PanicException: the bobbin red has run out of thread

  - first: [go, exact]
    text: |
      panic: the pool of shuttles is already closed [recovered]
          panic: the pool of shuttles is already closed

      goroutine 6 [running]:
      testing.tRunner.func1.2({0x5, 0x6})
          /usr/local/go/src/testing/testing.go:1631 +0x24a
      github.com/Acme/go-Dye/v2/vat.(*Pool).Take(...)
          /go/pkg/mod/github.com/!acme/go-!dye/v2@v2.1.0/vat/pool.go:3
      main.main()
          /app/main.go:3 +0x2f

      goroutine 1 [chan receive]:
      github.com/else/where.Wait()
          /go/pkg/mod/github.com/else/where@v1.0.0/wait.go:3 +0x2f
  - first: [go-short, exact]
    text: |
      panic: unknown mordant: alum

      goroutine 1 [running]:
      go.acme.org/dye.Mix({0x7ffd?, 0xb6?})
          /go/pkg/mod/go.acme.org/dye@v1.0.0/dye.go:3 +0x16c
  - first: null
    package: github.com/else/where
    text: |
      panic: No miller is on duty in this district

      goroutine 1 [running]:
      github.com/else/where/inner.Go()
          github.com/else/where@v1.9.1/inner/a.go:3 +0x16c
  - first: null
    text: |
      panic: No miller is on duty in this district

      goroutine 1 [running]:
      main.main()
          /app/main.go:3 +0x2f
