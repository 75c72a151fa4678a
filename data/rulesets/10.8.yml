# EliteMobs 10.8.0 as it is shipped.

version: "10.8"
constants:
  attribute_scaling: true
