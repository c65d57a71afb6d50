{{ include "toolbox.everything" . }}
