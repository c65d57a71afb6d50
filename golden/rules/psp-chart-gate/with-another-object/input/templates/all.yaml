{{ include "shop.all" . }}
