id: negative
repo: acme/shop
slug: negative
errorMessage: cannot buy {n} items, the count is negative
errorClass: ValueError
writtenBy: model
documentation: A count starts at zero.
solutions:
  - cause: A return was booked as a purchase.
    fix: Give `shop.buy` the number of items.
    example: |
      import shop
      # before
      shop.buy(-1)
      # after
      assert shop.buy(1) == 1
  - cause: The count is a difference of two prices.
    fix: Round it, and take its size.
    sign: The count has a decimal point.
    when: {value: n, holds: float}
    example: |
      import shop
      # before
      shop.buy(1.5 - 4)
      # after
      assert shop.buy(abs(round(1.5 - 4))) == 2
