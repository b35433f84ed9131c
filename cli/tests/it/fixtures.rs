//! Small inputs that several tests share.

/// Holds two pods of 400Mi.
pub const POLICY: &str = "namespace shop {\n  quota compute { requests.memory <= 1Gi }\n}\n";

pub fn deployment(name: &str, replicas: u32, memory: &str) -> String {
    format!(
        "\
apiVersion: apps/v1
kind: Deployment
metadata: {{name: {name}, namespace: shop}}
spec:
  replicas: {replicas}
  selector: {{matchLabels: {{app: a}}}}
  template:
    metadata: {{labels: {{app: a}}}}
    spec:
      containers:
        - name: app
          image: nginx
          resources:
            requests:
              memory: {memory}
"
    )
}

pub fn pod(name: &str, memory: &str) -> String {
    format!(
        "\
apiVersion: v1
kind: Pod
metadata: {{name: {name}, namespace: shop}}
spec:
  containers:
    - name: app
      image: nginx
      resources:
        requests:
          memory: {memory}
"
    )
}
