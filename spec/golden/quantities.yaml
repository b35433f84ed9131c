---
name: cpu-decimal-spellings
about: "Decimal CPU amounts are stored with the largest suffix that leaves a whole number."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 100m}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: ".5"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 500m}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1.0"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1.5"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1500m}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 2000m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1500m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1500m}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1000"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1k}}]}
  - create: Pod/p8
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.001"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1m}}]}
  - create: Pod/p9
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "100000u"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 100m}}]}
---
name: sub-milli-rounds-up
about: "Anything finer than a thousandth is rounded up to the next thousandth when stored."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.0001"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1m}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1n"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1m}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1500u"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 2m}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.1234"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 124m}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "999999n"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1m}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1.0001"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1001m}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.0000000001"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1m}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1000001u"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1001m}}]}
---
name: exponent-spellings
about: "Exponent notation stays exponent notation, kept as typed or moved to an exponent that is a multiple of three."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1e3"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1e3"}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1E3"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1E3"}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1e4"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "10e3"}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "12e6"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "12e6"}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1.5e3"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1500"}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1e0"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1e0"}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1e+3"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1e+3"}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "129e6"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "129e6"}}]}
  - create: Pod/p8
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1e-3"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1e-3"}}]}
  - create: Pod/p9
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1e2"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "100"}}]}
---
name: exponent-fractions
about: "Small exponent-form amounts round up to a thousandth and stay in exponent form."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1e-1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "100e-3"}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "5e-4"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1e-3"}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1e-9"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1e-3"}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "15e-1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1500e-3"}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1000e-3"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1e-12"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1e-3"}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0e3"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1.2345e0"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1235e-3"}}]}
---
name: exa-versus-exponent
about: "A trailing E is the exa suffix while E followed by digits is an exponent."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1E"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1E"}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1Ei"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1Ei"}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1E0"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1E0"}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1E1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "10"}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1E18"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1E18"}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 2P}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 2P}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1000P}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1E"}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1024Pi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1Ei"}}]}
---
name: binary-spellings
about: "Binary amounts use the largest power of 1024 that divides them and fall back to plain digits."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1.5Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1536Mi}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1024Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1Gi}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 0.5Ki}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "512"}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1025Ki}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1025Ki}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1.5Ki}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1536"}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 0.1Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 107374182400m}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1.1Ki}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1126400m}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 2048Ki}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 2Mi}}]}
  - create: Pod/p8
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 0.9765625Ki}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1k}}]}
  - create: Pod/p9
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1000Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1000Mi}}]}
---
name: binary-small-and-fractional
about: "Binary amounts that are not a whole number of Ki are stored in decimal form."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 0.001Ki}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1024m}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 0.0001Ki}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 103m}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 0.0000001Ki}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1m}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1.953125Ki}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 2k}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 0.3Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 314572800m}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1.0Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1Gi}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 0Gi}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {memory: "0"}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 0.25Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 256Ki}}]}
---
name: decimal-memory-spellings
about: "Plain and decimal memory amounts never turn into binary suffixes, and milli-bytes are accepted."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1024"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1024"}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1048576"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1048576"}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "128974848"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "128974848"}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1000000"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1M}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1.5G}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1500M}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1000k}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1M}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 0.5M}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 500k}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 100m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 100m}}]}
  - create: Pod/p8
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1200m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1200m}}]}
  - create: Pod/p9
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 128974848000m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "128974848"}}]}
---
name: sign-and-leading-zeros
about: "Some spellings with a plus sign or leading zeros are stored as typed and others are normalised."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "+1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "+1"}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "+1Gi"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "+1Gi"}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "01"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "01"}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 007M}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 007M}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "+100m"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "+100m"}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 0100Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 0100Mi}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "+1000"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1k}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "+1.5Gi"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1536Mi}}]}
  - create: Pod/p8
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "00"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {memory: "0"}}]}
  - create: Pod/p9
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "+8Gi"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 8Gi}}]}
---
name: spelling-kept-as-typed
about: "Whether a non-canonical spelling survives depends on the parser's shortcut for short exact numbers."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1.500"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1.500"}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1.001"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1.001"}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.100"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 100m}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1.234k}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1.234k}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1.G}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1.G}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "12.345e3"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "12.345e3"}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1e03"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1e03"}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1.250M}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1.250M}}]}
  - create: Pod/p8
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "5."}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "5."}}]}
  - create: Pod/p9
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1.000"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
---
name: zero-spellings
about: "Every spelling of zero, including a bare suffix or sign, is stored as 0."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 0m}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.0"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "-0"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 0Mi}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: m}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: Mi}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "."}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/p8
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "+"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/p9
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "-"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
---
name: json-numbers
about: "JSON numbers are accepted wherever a quantity string is."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 0.1}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 100m}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1.5}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1500m}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1000}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1k}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 0.0005}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1m}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1048576}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1048576"}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1e-7}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1e-3"}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1e+16}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "10e15"}}]}
  - create: Pod/p8
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 0}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/p9
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 2.0}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}}]}
---
name: malformed-suffixes
about: "A malformed quantity is a 400 decoding error with one of two wordings."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1K"}}}]}
    answer: {code: 400, message: 'Pod in version "v1" cannot be handled as a Pod: unable to parse quantity''s suffix'}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1ki"}}}]}
    answer: {code: 400, message: 'Pod in version "v1" cannot be handled as a Pod: unable to parse quantity''s suffix'}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1mi"}}}]}
    answer: {code: 400, message: 'Pod in version "v1" cannot be handled as a Pod: unable to parse quantity''s suffix'}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1GB"}}}]}
    answer:
      code: 400
      message: 'Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1gi"}}}]}
    answer:
      code: 400
      message: 'Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1 Gi"}}}]}
    answer:
      code: 400
      message: 'Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1Mii"}}}]}
    answer: {code: 400, message: 'Pod in version "v1" cannot be handled as a Pod: unable to parse quantity''s suffix'}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1e"}}}]}
    answer: {code: 400, message: 'Pod in version "v1" cannot be handled as a Pod: unable to parse quantity''s suffix'}
  - create: Pod/p8
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1e1.5"}}}]}
    answer:
      code: 400
      message: 'Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
  - create: Pod/p9
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1Ki1"}}}]}
    answer: {code: 400, message: 'Pod in version "v1" cannot be handled as a Pod: unable to parse quantity''s suffix'}
---
name: malformed-numbers
about: "Empty, non-numeric and wrongly typed quantities fail to decode, while outer spaces and null are tolerated."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: ""}}}]}
    answer:
      code: 400
      message: 'Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: abc}}}]}
    answer:
      code: 400
      message: 'Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1.2.3"}}}]}
    answer:
      code: 400
      message: 'Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "--1"}}}]}
    answer: {code: 400, message: 'Pod in version "v1" cannot be handled as a Pod: unable to parse quantity''s suffix'}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "0x10"}}}]}
    answer:
      code: 400
      message: 'Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1,5"}}}]}
    answer:
      code: 400
      message: 'Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: " 1Gi "}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1Gi}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: null}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {memory: "0"}}]}
  - create: Pod/p8
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: true}}}]}
    answer:
      code: 400
      message: 'Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
  - create: Pod/p9
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1_000"}}}]}
    answer:
      code: 400
      message: 'Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
---
name: huge-binary-values
about: "Binary amounts are capped at the largest signed 64-bit integer."
server: v1.34.3
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "7Ei"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "7Ei"}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "8Ei"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "9223372036854775807"}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "16Ei"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "9223372036854775807"}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 8192Pi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "9223372036854775807"}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "7.5Ei"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 7680Pi}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 100000000000Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "9223372036854775807"}}]}
---
name: negative-container-amounts
about: "Negative requests and limits are 422 errors that quote the rounded canonical amount."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "-1"}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.containers[0].resources.requests[cpu]: Invalid value: "-1": must be greater than or equal to 0'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {memory: "-1.5Gi"}}}]}
    answer:
      code: 422
      message: 'Pod "b" is invalid: [spec.containers[0].resources.limits[memory]: Invalid value: "-1536Mi": must be greater than or equal to 0, spec.containers[0].resources.requests[memory]: Invalid value: "-1536Mi": must be greater than or equal to 0]'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "-0.0001"}}}]}
    answer:
      code: 422
      message: 'Pod "c" is invalid: spec.containers[0].resources.requests[cpu]: Invalid value: "-1m": must be greater than or equal to 0'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {cpu: "-100m"}}}]}
    answer:
      code: 422
      message: 'Pod "d" is invalid: [spec.containers[0].resources.limits[cpu]: Invalid value: "-100m": must be greater than or equal to 0, spec.containers[0].resources.requests: Invalid value: "1": must be less than or equal to cpu limit of -100m]'
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "-1e3"}}}]}
    answer:
      code: 422
      message: 'Pod "e" is invalid: spec.containers[0].resources.requests[memory]: Invalid value: "-1e3": must be greater than or equal to 0'
---
name: request-above-limit-message
about: "A request above its limit is a 422 quoting both amounts in their own formats."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1.5"}, limits: {cpu: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.containers[0].resources.requests: Invalid value: "1500m": must be less than or equal to cpu limit of 1'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Gi}, limits: {memory: 1G}}}]}
    answer:
      code: 422
      message: 'Pod "b" is invalid: spec.containers[0].resources.requests: Invalid value: "1Gi": must be less than or equal to memory limit of 1G'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1G}, limits: {memory: 1Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1G}, limits: {memory: 1Gi}}]}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "2e9"}, limits: {memory: 1.5Gi}}}]}
    answer:
      code: 422
      message: 'Pod "d" is invalid: spec.containers[0].resources.requests: Invalid value: "2e9": must be less than or equal to memory limit of 1536Mi'
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "+2"}, limits: {cpu: "01"}}}]}
    answer:
      code: 422
      message: 'Pod "e" is invalid: spec.containers[0].resources.requests: Invalid value: "+2": must be less than or equal to cpu limit of 01'
---
name: rounding-precedes-comparison
about: "Requests and limits are rounded up to thousandths before they are compared or classified."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.0009", memory: 1Mi}, limits: {cpu: "0.0001", memory: 1Mi}}}]}
    answer: {code: 201, qosClass: Guaranteed, containers: [{name: c, requests: {cpu: 1m, memory: 1Mi}, limits: {cpu: 1m, memory: 1Mi}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.0011"}, limits: {cpu: "0.001"}}}]}
    answer:
      code: 422
      message: 'Pod "b" is invalid: spec.containers[0].resources.requests: Invalid value: "2m": must be less than or equal to cpu limit of 1m'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1000m, memory: 1024Mi}, limits: {cpu: "1", memory: "1073741824"}}}]}
    answer:
      code: 201
      qosClass: Guaranteed
      containers: [{name: c, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: "1073741824"}}]
---
name: sum-takes-first-format
about: "A pod's total is printed in the format of the first container's amount."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      containers: [{name: c1, image: x, resources: {requests: {memory: 1Gi}}}, {name: c2, image: x, resources: {requests: {memory: 1G}}}]
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.memory=2073741824, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/b
    spec:
      containers: [{name: c1, image: x, resources: {requests: {memory: 1G}}}, {name: c2, image: x, resources: {requests: {memory: 1Gi}}}]
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.memory=2073741824, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/c
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {memory: 1Gi}}}
        - {name: c2, image: x, resources: {requests: {memory: "1073741824"}}}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.memory=2Gi, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/d
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {memory: "1073741824"}}}
        - {name: c2, image: x, resources: {requests: {memory: 1Gi}}}
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: requests.memory=2147483648, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/e
    spec:
      containers: [{name: c1, image: x, resources: {requests: {memory: "1e9"}}}, {name: c2, image: x, resources: {requests: {memory: 1G}}}]
    answer:
      code: 403
      message: 'pods "e" is forbidden: exceeded quota: q, requested: requests.memory=2e9, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/f
    spec:
      containers: [{name: c1, image: x, resources: {requests: {memory: 1G}}}, {name: c2, image: x, resources: {requests: {memory: "1e9"}}}]
    answer:
      code: 403
      message: 'pods "f" is forbidden: exceeded quota: q, requested: requests.memory=2G, used: requests.memory=0, limited: requests.memory=1'
---
name: sum-skips-leading-zero-format
about: "A zero running total takes on the format of the next amount added."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      containers: [{name: c1, image: x, resources: {requests: {memory: "0"}}}, {name: c2, image: x, resources: {requests: {memory: 1Gi}}}]
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.memory=1Gi, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/b
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {memory: 0Gi}}}
        - {name: c2, image: x, resources: {requests: {memory: "1048576"}}}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.memory=1048576, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/c
    spec:
      containers: [{name: c1, image: x, resources: {requests: {memory: 1Gi}}}, {name: c2, image: x, resources: {requests: {memory: "0"}}}]
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.memory=1Gi, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/d
    spec:
      containers: [{name: c1, image: x, resources: {requests: {memory: "0"}}}, {name: c2, image: x, resources: {requests: {memory: "2e6"}}}]
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: requests.memory=2e6, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/e
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {memory: "0"}}}
        - {name: c2, image: x, resources: {requests: {memory: 1Mi}}}
        - {name: c3, image: x, resources: {requests: {memory: "1048576"}}}
    answer:
      code: 403
      message: 'pods "e" is forbidden: exceeded quota: q, requested: requests.memory=2Mi, used: requests.memory=0, limited: requests.memory=1'
---
name: binary-sum-printed-as-digits
about: "A binary-format total that 1024 does not divide is printed as bare digits or milli-units."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      containers: [{name: c1, image: x, resources: {requests: {memory: 1Ki}}}, {name: c2, image: x, resources: {requests: {memory: "976"}}}]
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.memory=2000, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/b
    spec:
      containers: [{name: c1, image: x, resources: {requests: {memory: 1Mi}}}, {name: c2, image: x, resources: {requests: {memory: 100m}}}]
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.memory=1048576100m, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/c
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {memory: 0.5Ki}}}
        - {name: c2, image: x, resources: {requests: {memory: "488"}}}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.memory=1k, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/d
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {memory: 0.5Ki}}}
        - {name: c2, image: x, resources: {requests: {memory: 0.5Ki}}}
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: requests.memory=1Ki, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/e
    spec:
      containers: [{name: c1, image: x, resources: {requests: {memory: 1Gi}}}, {name: c2, image: x, resources: {requests: {memory: 512Mi}}}]
    answer:
      code: 403
      message: 'pods "e" is forbidden: exceeded quota: q, requested: requests.memory=1536Mi, used: requests.memory=0, limited: requests.memory=1'
---
name: init-maximum-keeps-format
about: "The larger of the init and app totals keeps its own format, and a tie keeps the app format."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      initContainers: [{name: i, image: x, resources: {requests: {memory: "1073741824"}}}]
      containers: [{name: c, image: x, resources: {requests: {memory: 1Gi}}}]
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.memory=1Gi, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/b
    spec:
      initContainers: [{name: i, image: x, resources: {requests: {memory: 1Gi}}}]
      containers: [{name: c, image: x, resources: {requests: {memory: "1073741824"}}}]
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.memory=1073741824, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/c
    spec:
      initContainers: [{name: i, image: x, resources: {requests: {memory: 2G}}}]
      containers: [{name: c, image: x, resources: {requests: {memory: 1Gi}}}]
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.memory=2G, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/d
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {memory: "1073741824"}}, restartPolicy: Always}
        - {name: i2, image: x, resources: {requests: {memory: 1Gi}}}
      containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}}}]
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: requests.memory=2Gi, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/e
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {memory: 1Gi}}, restartPolicy: Always}
        - {name: i2, image: x, resources: {requests: {memory: "1073741824"}}}
      containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}}}]
    answer:
      code: 403
      message: 'pods "e" is forbidden: exceeded quota: q, requested: requests.memory=2147483648, used: requests.memory=0, limited: requests.memory=1'
---
name: used-format-follows-first-pod
about: "The used amount in a refusal keeps the format of the first pod charged."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: 3Gi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1073741824"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1073741824"}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1Gi}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 2Gi}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.memory=2Gi, used: requests.memory=2147483648, limited: requests.memory=3Gi'
  - delete: Pod/a
    answer: {code: 200}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 3Gi}}}]}
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: requests.memory=3Gi, used: requests.memory=1Gi, limited: requests.memory=3Gi'
---
name: used-mixes-binary-and-decimal
about: "Binary usage plus decimal usage is printed in the binary format as digits or Ki."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: 2G}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 512Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 512Mi}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 500M}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 500M}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1G}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.memory=1G, used: requests.memory=1036870912, limited: requests.memory=2G'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 12M}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 12M}}]}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1G}}}]}
    answer:
      code: 403
      message: 'pods "e" is forbidden: exceeded quota: q, requested: requests.memory=1G, used: requests.memory=1048870912, limited: requests.memory=2G'
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.memory: "1048870912"}}
---
name: hard-limit-canonical-in-message
about: "The hard limit is rounded up and printed canonically in a refusal."
server: v1.34.3
allot: |
  quota q {
    requests.cpu <= "0.0005"
    requests.memory <= 1.5Gi
    limits.cpu <= 1.50
    limits.memory <= "2e9"
  }
policy:
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "1.50", limits.memory: "2e9", requests.cpu: "0.0005", requests.memory: 1.5Gi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1m, memory: "1"}, limits: {cpu: 1m, memory: "1"}}}]}
    answer: {code: 201, qosClass: Guaranteed, containers: [{name: c, requests: {cpu: 1m, memory: "1"}, limits: {cpu: 1m, memory: "1"}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2", memory: 2Gi}, limits: {cpu: "2", memory: 2Gi}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: limits.cpu=2,limits.memory=2Gi,requests.cpu=2,requests.memory=2Gi, used: limits.cpu=1m,limits.memory=1,requests.cpu=1m,requests.memory=1, limited: limits.cpu=1500m,limits.memory=2e9,requests.cpu=1m,requests.memory=1536Mi'
---
name: typed-spelling-in-messages
about: "Spellings kept as typed show up unchanged in some refusal amounts."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "+1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "+2"}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.cpu=+2, used: requests.cpu=0, limited: requests.cpu=+1'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1.500"}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.cpu=1.500, used: requests.cpu=0, limited: requests.cpu=+1'
  - create: Pod/c
    spec: {containers: [{name: c1, image: x, resources: {requests: {cpu: "+2"}}}, {name: c2, image: x, resources: {requests: {cpu: "0"}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=+1'
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "01"}}]}
    answer: {code: 201, limits: [{type: Container, max: {cpu: "01"}, default: {cpu: "01"}, defaultRequest: {cpu: "01"}}]}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "+2"}}}]}
    answer: {code: 403, message: 'pods "d" is forbidden: maximum cpu usage per Container is 01, but limit is +2'}
---
name: quota-json-number-hard
about: "Hard limits may be JSON numbers, and a count of 1000 prints as 1k."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: 1000, requests.cpu: 0.5, requests.example.com/dongle: 1000}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 0.6}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.cpu=600m, used: requests.cpu=0, limited: requests.cpu=500m'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 0.1}, limits: {example.com/dongle: 2000}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.example.com/dongle=2k, used: requests.example.com/dongle=0, limited: requests.example.com/dongle=1k'
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "0", requests.cpu: "0", requests.example.com/dongle: "0"}}
---
name: quota-sum-beyond-64-bits
about: "Quota arithmetic stays exact past 64 bits."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: "20E"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "9E"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "9E"}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "9E"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "9E"}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "2000000000000000001"}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.memory=2000000000000000001, used: requests.memory=18E, limited: requests.memory=20E'
  - create: Pod/d
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {memory: "7Ei"}}}
        - {name: c2, image: x, resources: {requests: {memory: "7Ei"}}}
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: requests.memory=14Ei, used: requests.memory=18E, limited: requests.memory=20E'
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "2E"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "2E"}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.memory: "20E"}}
---
name: limit-range-amounts-canonical
about: "A LimitRange's own amounts are rounded up and stored canonically."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec:
      limits:
        - {type: Container, min: {cpu: "0.0001", memory: 0.5Ki}, max: {cpu: 2.5, memory: 1.5Gi}, maxLimitRequestRatio: {cpu: "1.0005"}}
    answer:
      code: 201
      limits:
        - type: Container
          min: {cpu: 1m, memory: "512"}
          max: {cpu: 2500m, memory: 1536Mi}
          default: {cpu: 2500m, memory: 1536Mi}
          defaultRequest: {cpu: 2500m, memory: 1536Mi}
          maxLimitRequestRatio: {cpu: 1001m}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: Guaranteed
      containers: [{name: c, requests: {cpu: 2500m, memory: 1536Mi}, limits: {cpu: 2500m, memory: 1536Mi}}]
      limitRanger: "LimitRanger plugin set: cpu, memory request for container c; cpu, memory limit for container c"
---
name: extended-resource-must-be-whole
about: "Extended resources must be whole numbers after rounding to thousandths."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: "0.5"}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: [spec.containers[0].resources.limits[example.com/dongle]: Invalid value: "500m": must be an integer, spec.containers[0].resources.requests[example.com/dongle]: Invalid value: "500m": must be an integer]'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: 2000m}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {example.com/dongle: "2"}, limits: {example.com/dongle: "2"}}]
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: "0.9999"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {example.com/dongle: "1"}, limits: {example.com/dongle: "1"}}]
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: 1Ki}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {example.com/dongle: 1Ki}, limits: {example.com/dongle: 1Ki}}]
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: "0"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {example.com/dongle: "0"}, limits: {example.com/dongle: "0"}}]
---
name: extended-resource-no-overcommit
about: "An extended resource needs a limit, and the request must equal it."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {example.com/dongle: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.containers[0].resources.limits: Required value: Limit must be set for non overcommitable resources'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {example.com/dongle: "1"}, limits: {example.com/dongle: "2"}}}]}
    answer:
      code: 422
      message: 'Pod "b" is invalid: spec.containers[0].resources.requests: Invalid value: "1": must be equal to example.com/dongle limit of 2'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {example.com/dongle: "2"}, limits: {example.com/dongle: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "c" is invalid: spec.containers[0].resources.requests: Invalid value: "2": must be equal to example.com/dongle limit of 1'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: "2"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {example.com/dongle: "2"}, limits: {example.com/dongle: "2"}}]
---
name: container-resource-names
about: "Only standard or domain-qualified names are container resources, and kubernetes.io names may be overcommitted."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {gpu: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: [spec.containers[0].resources.requests[gpu]: Invalid value: "gpu": must be a standard resource type or fully qualified, spec.containers[0].resources.requests[gpu]: Invalid value: "gpu": must be a standard resource for containers]'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {storage: 1Gi}}}]}
    answer:
      code: 422
      message: 'Pod "b" is invalid: spec.containers[0].resources.requests[storage]: Invalid value: "storage": must be a standard resource for containers'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {requests.cpu: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "c" is invalid: spec.containers[0].resources.requests[requests.cpu]: Invalid value: "requests.cpu": must be a standard resource for containers'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {kubernetes.io/widget: "0.5"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {kubernetes.io/widget: 500m}}]}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {limits: {requests.example.com/dongle: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "e" is invalid: [spec.containers[0].resources.limits[requests.example.com/dongle]: Invalid value: "requests.example.com/dongle": doesn''t follow extended resource name standard, spec.containers[0].resources.requests[requests.example.com/dongle]: Invalid value: "requests.example.com/dongle": doesn''t follow extended resource name standard]'
  - create: Pod/f
    spec: {containers: [{name: c, image: x, resources: {requests: {CPU: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "f" is invalid: [spec.containers[0].resources.requests[CPU]: Invalid value: "CPU": must be a standard resource type or fully qualified, spec.containers[0].resources.requests[CPU]: Invalid value: "CPU": must be a standard resource for containers]'
  - create: Pod/g
    spec: {containers: [{name: c, image: x, resources: {requests: {x.kubernetes.io/widget: "1"}, limits: {x.kubernetes.io/widget: "2"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {x.kubernetes.io/widget: "1"}, limits: {x.kubernetes.io/widget: "2"}}]
  - create: Pod/h
    spec: {containers: [{name: c, image: x, resources: {requests: {pods: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "h" is invalid: spec.containers[0].resources.requests[pods]: Invalid value: "pods": must be a standard resource for containers'
---
name: hugepages-rules
about: "Huge pages need CPU or memory alongside, a limit equal to the request, and a whole number of pages."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {hugepages-2Mi: 4Mi}}}]}
    answer: {code: 422, message: 'Pod "a" is invalid: spec.containers[0].resources: Forbidden: HugePages require cpu or memory'}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {hugepages-2Mi: 4Mi, memory: 1Mi}}}]}
    answer:
      code: 422
      message: 'Pod "b" is invalid: spec.containers[0].resources.limits: Required value: Limit must be set for non overcommitable resources'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {hugepages-2Mi: 2Mi, memory: 1Mi}, limits: {hugepages-2Mi: 4Mi}}}]}
    answer:
      code: 422
      message: 'Pod "c" is invalid: spec.containers[0].resources.requests: Invalid value: "2Mi": must be equal to hugepages-2Mi limit of 4Mi'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}, limits: {hugepages-2Mi: 3Mi}}}]}
    answer:
      code: 422
      message: 'Pod "d" is invalid: [spec.containers[0].resources.limits[hugepages-2Mi]: Invalid value: "3Mi": 3Mi is not positive integer multiple of hugepages-2Mi, spec.containers[0].resources.requests[hugepages-2Mi]: Invalid value: "3Mi": 3Mi is not positive integer multiple of hugepages-2Mi]'
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {hugepages-1Gi: 1Gi, hugepages-2Mi: 4Mi}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers:
        - {name: c, requests: {cpu: "1", hugepages-1Gi: 1Gi, hugepages-2Mi: 4Mi}, limits: {hugepages-1Gi: 1Gi, hugepages-2Mi: 4Mi}}
  - create: Pod/f
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {hugepages-big: 4Mi}}}]}
    answer:
      code: 422
      message: 'Pod "f" is invalid: [spec.containers[0].resources.limits[hugepages-big]: Invalid value: "4Mi": 4Mi is not positive integer multiple of hugepages-big, spec.containers[0].resources.requests[hugepages-big]: Invalid value: "4Mi": 4Mi is not positive integer multiple of hugepages-big]'
  - create: Pod/g
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {hugepages-2Mi: "0"}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "1", hugepages-2Mi: "0"}, limits: {hugepages-2Mi: "0"}}]
---
name: qos-basic-classes
about: "Only CPU and memory decide the class, and limits alone make a pod Guaranteed."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1", memory: 1Gi}}}]}
    answer: {code: 201, qosClass: Guaranteed, containers: [{name: c, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "1"}}]}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", memory: 1Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1", memory: 1Gi}}]}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 500m}, limits: {cpu: "1", memory: 1Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}]}
  - create: Pod/f
    spec: {containers: [{name: c, image: x, resources: {limits: {ephemeral-storage: 1Gi, example.com/dongle: "1"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers:
        - {name: c, requests: {ephemeral-storage: 1Gi, example.com/dongle: "1"}, limits: {ephemeral-storage: 1Gi, example.com/dongle: "1"}}
  - create: Pod/g
    spec:
      containers:
        - {name: c, image: x, resources: {requests: {ephemeral-storage: 1Mi}, limits: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Gi}}}
    answer:
      code: 201
      qosClass: Guaranteed
      containers:
        - {name: c, requests: {cpu: "1", ephemeral-storage: 1Mi, memory: 1Gi}, limits: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Gi}}
---
name: qos-zero-amounts
about: "Zero amounts are ignored when the class is computed."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0", memory: "0"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0", memory: "0"}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "0", memory: "0"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0", memory: "0"}, limits: {cpu: "0", memory: "0"}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0", memory: "0"}, limits: {cpu: "1", memory: 1Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "0", memory: "0"}, limits: {cpu: "1", memory: 1Gi}}]}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "0", memory: 1Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "0", memory: 1Gi}, limits: {cpu: "0", memory: 1Gi}}]}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}, limits: {hugepages-2Mi: 2Mi}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {cpu: "0", hugepages-2Mi: 2Mi}, limits: {hugepages-2Mi: 2Mi}}]
---
name: qos-every-container-counts
about: "Init containers and sidecars take part in the class like any other container."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {initContainers: [{name: i, image: x}], containers: [{name: c, image: x, resources: {limits: {cpu: "1", memory: 1Gi}}}]}
    answer:
      code: 201
      qosClass: Burstable
      initContainers: [{name: i}]
      containers: [{name: c, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}]
  - create: Pod/b
    spec: {initContainers: [{name: i, image: x, resources: {requests: {cpu: 1m}}}], containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: Burstable, initContainers: [{name: i, requests: {cpu: 1m}}], containers: [{name: c}]}
  - create: Pod/c
    spec:
      initContainers: [{name: i, image: x, resources: {limits: {cpu: "2", memory: 1Mi}}, restartPolicy: Always}]
      containers: [{name: c, image: x, resources: {limits: {cpu: "1", memory: 1Gi}}}]
    answer:
      code: 201
      qosClass: Guaranteed
      initContainers: [{name: i, requests: {cpu: "2", memory: 1Mi}, limits: {cpu: "2", memory: 1Mi}}]
      containers: [{name: c, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}]
  - create: Pod/d
    spec: {containers: [{name: c1, image: x, resources: {limits: {cpu: "1"}}}, {name: c2, image: x, resources: {limits: {memory: 1Gi}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c1, requests: {cpu: "1"}, limits: {cpu: "1"}}, {name: c2, requests: {memory: 1Gi}, limits: {memory: 1Gi}}]
  - create: Pod/e
    spec: {containers: [{name: c1, image: x, resources: {limits: {cpu: "1", memory: 1Gi}}}, {name: c2, image: x}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c1, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}, {name: c2}]
---
name: qos-pod-level-resources
about: "A pod-level resources block, even an empty one, decides the class in place of the containers."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], resources: {limits: {cpu: "1", memory: 1Gi}}}
    answer:
      code: 201
      qosClass: Guaranteed
      containers: [{name: c}]
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}], resources: {limits: {cpu: "1", memory: 1Gi}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 100m}}]
      resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1", memory: 1Gi}}}], resources: {requests: {cpu: "1"}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}]
      resources: {requests: {cpu: "1"}}
  - create: Pod/d
    spec: {containers: [{name: c, image: x}], resources: {requests: {memory: 1Gi}}}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c}], resources: {requests: {memory: 1Gi}}}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1", memory: 1Gi}}}], resources: {}}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}]}
  - create: Pod/f
    spec: {containers: [{name: c, image: x}], resources: {requests: {cpu: "0"}}}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}], resources: {requests: {cpu: "0"}}}
  - create: Pod/g
    spec:
      containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}]
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
    answer:
      code: 201
      qosClass: Guaranteed
      containers: [{name: c, requests: {cpu: 100m}}]
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  - create: Pod/h
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}], resources: {requests: {memory: "0"}}}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: 100m}}], resources: {requests: {memory: "0"}}}
---
name: pod-level-request-defaulting
about: "With any pod-level limit, missing pod-level requests come from the container total, else from the limit."
server: v1.34.3
requests:
  - create: Pod/a
    spec:
      containers: [{name: c1, image: x, resources: {requests: {cpu: 100m}}}, {name: c2, image: x, resources: {requests: {cpu: 200m}}}]
      resources: {limits: {cpu: "1", memory: 1Gi}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c1, requests: {cpu: 100m}}, {name: c2, requests: {cpu: 200m}}]
      resources: {requests: {cpu: 300m, memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}}}], resources: {limits: {cpu: "1"}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {memory: 1Mi}}]
      resources: {requests: {cpu: "1", memory: 1Mi}, limits: {cpu: "1"}}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}}}], resources: {requests: {cpu: "1"}}}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1Mi}}], resources: {requests: {cpu: "1"}}}
  - create: Pod/d
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {cpu: 50m}}, restartPolicy: Always}
        - {name: i2, image: x, resources: {requests: {cpu: 400m}}}
      containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}]
      resources: {limits: {cpu: "1"}}
    answer:
      code: 201
      qosClass: Burstable
      initContainers: [{name: i1, requests: {cpu: 50m}}, {name: i2, requests: {cpu: 400m}}]
      containers: [{name: c, requests: {cpu: 100m}}]
      resources: {requests: {cpu: 450m}, limits: {cpu: "1"}}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}}}], resources: {limits: {cpu: "1"}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "0"}}]
      resources: {requests: {cpu: "0"}, limits: {cpu: "1"}}
  - create: Pod/f
    spec: {containers: [{name: c, image: x}], resources: {limits: {cpu: "0.0001", memory: 1.5Gi}}}
    answer:
      code: 201
      qosClass: Guaranteed
      containers: [{name: c}]
      resources: {requests: {cpu: 1m, memory: 1536Mi}, limits: {cpu: 1m, memory: 1536Mi}}
---
name: pod-level-default-sums-before-rounding
about: "The defaulted pod-level request is summed before container amounts are rounded up."
server: v1.34.3
requests:
  - create: Pod/a
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: "0.0004"}}}
        - {name: c2, image: x, resources: {requests: {cpu: "0.0004"}}}
      resources: {limits: {cpu: "1"}}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.resources.requests[cpu]: Invalid value: "1m": must be greater than or equal to aggregate container requests of 2m'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.0004"}}}], resources: {limits: {cpu: "1"}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 1m}}]
      resources: {requests: {cpu: 1m}, limits: {cpu: "1"}}
---
name: pod-level-consistency
about: "Pod-level requests must cover the container total, and no app container limit may pass the pod limit."
server: v1.34.3
requests:
  - create: Pod/a
    spec:
      containers: [{name: c1, image: x, resources: {requests: {cpu: 600m}}}, {name: c2, image: x, resources: {requests: {cpu: 600m}}}]
      resources: {requests: {cpu: "1"}}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.resources.requests[cpu]: Invalid value: "1": must be greater than or equal to aggregate container requests of 1200m'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: "2"}}}], resources: {limits: {cpu: "1"}}}
    answer:
      code: 422
      message: 'Pod "b" is invalid: spec.resources.containers[0][cpu].limits: Invalid value: "2": must be less than or equal to pod limits of 1'
  - create: Pod/c
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: "1"}}}
        - {name: c2, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: "1"}}}
      resources: {limits: {cpu: "1"}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c1, requests: {cpu: 100m}, limits: {cpu: "1"}}, {name: c2, requests: {cpu: 100m}, limits: {cpu: "1"}}]
      resources: {requests: {cpu: 200m}, limits: {cpu: "1"}}
  - create: Pod/d
    spec: {containers: [{name: c, image: x}], resources: {requests: {cpu: "2"}, limits: {cpu: "1"}}}
    answer:
      code: 422
      message: 'Pod "d" is invalid: spec.resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1'
  - create: Pod/e
    spec:
      initContainers: [{name: i, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: "2"}}}]
      containers: [{name: c, image: x}]
      resources: {limits: {cpu: "1"}}
    answer:
      code: 201
      qosClass: Burstable
      initContainers: [{name: i, requests: {cpu: 100m}, limits: {cpu: "2"}}]
      containers: [{name: c}]
      resources: {requests: {cpu: 100m}, limits: {cpu: "1"}}
  - create: Pod/f
    spec:
      containers: [{name: c1, image: x, resources: {requests: {cpu: 600m}}}, {name: c2, image: x, resources: {requests: {cpu: 600m}}}]
      resources: {limits: {cpu: "1"}}
    answer:
      code: 422
      message: 'Pod "f" is invalid: spec.resources.requests: Invalid value: "1200m": must be less than or equal to cpu limit of 1'
  - create: Pod/g
    spec: {containers: [{name: c, image: x}], resources: {requests: {cpu: "-1"}}}
    answer:
      code: 422
      message: 'Pod "g" is invalid: spec.resources.requests[cpu]: Invalid value: "-1": must be greater than or equal to 0'
---
name: pod-level-supported-names
about: "Pod-level resources accept only CPU, memory and huge pages."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], resources: {requests: {ephemeral-storage: 1Gi}}}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.resources.requests[ephemeral-storage]: Unsupported value: "ephemeral-storage": supported values: "cpu", "hugepages-", "memory"'
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], resources: {limits: {example.com/dongle: "1"}}}
    answer:
      code: 422
      message: 'Pod "b" is invalid: spec.resources.limits[example.com/dongle]: Unsupported value: "example.com/dongle": supported values: "cpu", "hugepages-", "memory"'
  - create: Pod/c
    spec: {containers: [{name: c, image: x}], resources: {limits: {hugepages-2Mi: 4Mi, memory: 1Gi}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c}]
      resources: {requests: {hugepages-2Mi: 4Mi, memory: 1Gi}, limits: {hugepages-2Mi: 4Mi, memory: 1Gi}}
  - create: Pod/d
    spec: {containers: [{name: c, image: x}], resources: {limits: {hugepages-2Mi: 4Mi}}}
    answer: {code: 422, message: 'Pod "d" is invalid: spec.resources: Forbidden: HugePages require cpu or memory'}
  - create: Pod/e
    spec: {containers: [{name: c, image: x}], resources: {requests: {gpu: "1"}}}
    answer:
      code: 422
      message: 'Pod "e" is invalid: spec.resources.requests[gpu]: Invalid value: "gpu": must be a standard resource type or fully qualified'
---
name: pod-level-hugepages-defaulting
about: "Container huge page limits are summed into missing pod-level limits and may not exceed stated ones."
server: v1.34.3
requests:
  - create: Pod/a
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: "1"}, limits: {hugepages-2Mi: 2Mi}}}
        - {name: c2, image: x, resources: {requests: {cpu: "1"}, limits: {hugepages-2Mi: 4Mi}}}
      resources: {requests: {memory: 1Gi}}
    answer:
      code: 201
      qosClass: Burstable
      containers:
        - {name: c1, requests: {cpu: "1", hugepages-2Mi: 2Mi}, limits: {hugepages-2Mi: 2Mi}}
        - {name: c2, requests: {cpu: "1", hugepages-2Mi: 4Mi}, limits: {hugepages-2Mi: 4Mi}}
      resources: {requests: {cpu: "2", hugepages-2Mi: 6Mi, memory: 1Gi}, limits: {hugepages-2Mi: 6Mi}}
  - create: Pod/b
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: "1"}, limits: {hugepages-2Mi: 4Mi}}}
        - {name: c2, image: x, resources: {requests: {cpu: "1"}, limits: {hugepages-2Mi: 4Mi}}}
      resources: {limits: {hugepages-2Mi: 6Mi, memory: 1Gi}}
    answer:
      code: 422
      message: 'Pod "b" is invalid: [spec.resources.requests[hugepages-2Mi]: Invalid value: "6Mi": must be greater than or equal to aggregate container requests of 8Mi, spec.resources.limits[hugepages-2Mi]: Invalid value: "6Mi": must be greater than or equal to aggregate container limits of 8Mi]'
  - create: Pod/c
    spec:
      containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {hugepages-2Mi: 2Mi}}}]
      resources: {limits: {hugepages-2Mi: 6Mi, memory: 1Gi}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "1", hugepages-2Mi: 2Mi}, limits: {hugepages-2Mi: 2Mi}}]
      resources: {requests: {cpu: "1", hugepages-2Mi: 6Mi, memory: 1Gi}, limits: {hugepages-2Mi: 6Mi, memory: 1Gi}}
  - create: Pod/d
    spec:
      containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {hugepages-2Mi: 2Mi}}}]
      resources: {requests: {cpu: "1", hugepages-2Mi: 2Mi}}
    answer:
      code: 422
      message: 'Pod "d" is invalid: spec.resources.limits: Required value: Limit must be set for non overcommitable resources'
---
name: several-field-errors-order
about: "Field errors are listed with app containers before init containers and limits before requests."
server: v1.34.3
requests:
  - create: Pod/a
    spec:
      initContainers: [{name: i, image: x, resources: {requests: {cpu: "3"}, limits: {cpu: "1"}}}]
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: "2"}, limits: {cpu: "1"}}}
        - {name: c2, image: x, resources: {requests: {memory: "-1"}}}
    answer:
      code: 422
      message: 'Pod "a" is invalid: [spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1, spec.containers[1].resources.requests[memory]: Invalid value: "-1": must be greater than or equal to 0, spec.initContainers[0].resources.requests: Invalid value: "3": must be less than or equal to cpu limit of 1]'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "-1"}, limits: {memory: "-1"}}}]}
    answer:
      code: 422
      anyOf:
        - 'Pod "b" is invalid: [spec.containers[0].resources.limits[memory]: Invalid value: "-1": must be greater than or equal to 0, spec.containers[0].resources.requests[cpu]: Invalid value: "-1": must be greater than or equal to 0, spec.containers[0].resources.requests[memory]: Invalid value: "-1": must be greater than or equal to 0]'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}, limits: {cpu: "1"}}}], resources: {requests: {memory: "-1"}}}
    answer:
      code: 422
      message: 'Pod "c" is invalid: [spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1, spec.resources.requests[memory]: Invalid value: "-1": must be greater than or equal to 0]'
---
name: supplied-class-is-kept
about: "A QoS class sent in a new pod's status is stored unchecked in place of the computed one."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    status: {qosClass: Guaranteed}
    answer: {code: 201, qosClass: Guaranteed, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1", memory: 1Gi}}}]}
    status: {qosClass: BestEffort}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x}]}
    status: {qosClass: Whatever}
    answer: {code: 201, qosClass: Whatever, containers: [{name: c}]}
  - create: Pod/d
    spec: {containers: [{name: c, image: x}]}
    status: {phase: Running}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: used-is-reparsed-between-requests
about: "Usage is stored as text, so a binary total printed as digits comes back in decimal format."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: 3Ki}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Ki}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1Ki}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "976"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "976"}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.memory=1Mi, used: requests.memory=2k, limited: requests.memory=3Ki'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "48"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "48"}}]}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}}}]}
    answer:
      code: 403
      message: 'pods "e" is forbidden: exceeded quota: q, requested: requests.memory=1Mi, used: requests.memory=2048, limited: requests.memory=3Ki'
