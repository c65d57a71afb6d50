type: Recreate
empty:
  type: Recreate
optional:
  type: Recreate
