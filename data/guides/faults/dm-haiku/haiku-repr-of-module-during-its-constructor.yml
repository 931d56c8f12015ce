id: haiku-repr-of-module-during-its-constructor
repo: google-deepmind/dm-haiku
slug: haiku-repr-of-module-during-its-constructor
writtenBy: model
errorMessage: "'{module}' object has no attribute '_auto_repr'"
errorClass: AttributeError
shared: true
package: dm-haiku
since: 0.0.1
fixedIn: 0.0.12
when: {frames: haiku/_src/module.py}
documentation: >-
  A Haiku module failed if anything asked for its `repr` before its constructor had returned. Passing `self` or one of
  its bound methods to a submodule's constructor does that, since Haiku records those arguments as text.
workaround: >-
  Pass `lambda *args: self.method(*args)` in place of the bound method, or define `__repr__` on the module's class.
references:
  - https://github.com/google-deepmind/dm-haiku/issues/428
tags: [modules]
backgroundTag: known-bug
