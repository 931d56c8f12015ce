libraries:
  - package: shop
    repo: acme/shop
    name: Shop
    names: {}
    releases:
      - {version: '1.0', sha256: b92c21de397aaf844fc241a4791896635bab018b3a1e03885c4daced1c55dfa8}
      - {version: '2.0', sha256: 2159a66512a65228be8f87cf91a55a08a6db304fad56bbb025525ad8c3ae4b8e}
