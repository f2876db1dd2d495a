- why: found in DNS
  status: Current
  object: {apiVersion: proclaim.dogmatiq.io/v1, kind: DNSSDServiceInstance, status: {conditions: [{type: Advertised, status: "True"}, {type: Discoverable, status: "True"}]}}
- why: not propagated yet
  status: InProgress
  message: no records
  object: {apiVersion: proclaim.dogmatiq.io/v1, kind: DNSSDServiceInstance, status: {conditions: [{type: Advertised, status: "True"}, {type: Discoverable, status: "False", reason: NegativeLookupResult, message: no records}]}}
- why: only the old records are found
  status: InProgress
  message: throttled
  object: {apiVersion: proclaim.dogmatiq.io/v1, kind: DNSSDServiceInstance, status: {conditions: [{type: Advertised, status: Unknown, reason: AdvertiseError, message: throttled}, {type: Discoverable, status: "True"}]}}
