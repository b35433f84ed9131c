apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - server.yaml
  - webhook.yaml
configMapGenerator:
  - name: allot-policy
    namespace: allot
    files:
      - rules.allot
    options:
      # The running pods reload it, and keep the last good rules. A new name would replace the pods.
      disableNameSuffixHash: true
images:
  - name: allot
    newName: allot # Where you pushed the image.
    newTag: 0.1.0
