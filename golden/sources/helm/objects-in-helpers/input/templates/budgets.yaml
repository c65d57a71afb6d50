{{ include "shop.budget" "front" }}
---
{{ include "shop.budget" "back" }}
