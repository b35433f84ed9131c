//! The kinds that the API server stores without any definition.

#[derive(Debug, PartialEq, Eq)]
pub struct BuiltIn {
    pub group: &'static str,
    pub kind: &'static str,
    pub plural: &'static str,
    pub is_namespaced: bool,
}

pub fn find(group: &str, kind: &str) -> Option<&'static BuiltIn> {
    BUILT_IN.iter().find(|it| it.kind == kind && it.group == group)
}

pub fn is_built_in_group(group: &str) -> bool {
    BUILT_IN.iter().any(|it| it.group == group)
}

const fn namespaced(group: &'static str, kind: &'static str, plural: &'static str) -> BuiltIn {
    BuiltIn { group, kind, plural, is_namespaced: true }
}

const fn global(group: &'static str, kind: &'static str, plural: &'static str) -> BuiltIn {
    BuiltIn { group, kind, plural, is_namespaced: false }
}

/// As `kubectl api-resources` lists them.
#[rustfmt::skip]
pub const BUILT_IN: &[BuiltIn] = &[
    namespaced("", "ConfigMap", "configmaps"),
    namespaced("", "Endpoints", "endpoints"),
    namespaced("", "Event", "events"),
    namespaced("", "LimitRange", "limitranges"),
    namespaced("", "PersistentVolumeClaim", "persistentvolumeclaims"),
    namespaced("", "Pod", "pods"),
    namespaced("", "PodTemplate", "podtemplates"),
    namespaced("", "ReplicationController", "replicationcontrollers"),
    namespaced("", "ResourceQuota", "resourcequotas"),
    namespaced("", "Secret", "secrets"),
    namespaced("", "Service", "services"),
    namespaced("", "ServiceAccount", "serviceaccounts"),
    namespaced("apps", "ControllerRevision", "controllerrevisions"),
    namespaced("apps", "DaemonSet", "daemonsets"),
    namespaced("apps", "Deployment", "deployments"),
    namespaced("apps", "ReplicaSet", "replicasets"),
    namespaced("apps", "StatefulSet", "statefulsets"),
    namespaced("autoscaling", "HorizontalPodAutoscaler", "horizontalpodautoscalers"),
    namespaced("batch", "CronJob", "cronjobs"),
    namespaced("batch", "Job", "jobs"),
    namespaced("coordination.k8s.io", "Lease", "leases"),
    namespaced("discovery.k8s.io", "EndpointSlice", "endpointslices"),
    namespaced("events.k8s.io", "Event", "events"),
    namespaced("networking.k8s.io", "Ingress", "ingresses"),
    namespaced("networking.k8s.io", "NetworkPolicy", "networkpolicies"),
    namespaced("policy", "PodDisruptionBudget", "poddisruptionbudgets"),
    namespaced("rbac.authorization.k8s.io", "Role", "roles"),
    namespaced("rbac.authorization.k8s.io", "RoleBinding", "rolebindings"),
    namespaced("resource.k8s.io", "ResourceClaim", "resourceclaims"),
    namespaced("resource.k8s.io", "ResourceClaimTemplate", "resourceclaimtemplates"),
    namespaced("storage.k8s.io", "CSIStorageCapacity", "csistoragecapacities"),
    global("", "Namespace", "namespaces"),
    global("", "Node", "nodes"),
    global("", "PersistentVolume", "persistentvolumes"),
    global("admissionregistration.k8s.io", "MutatingWebhookConfiguration", "mutatingwebhookconfigurations"),
    global("admissionregistration.k8s.io", "ValidatingAdmissionPolicy", "validatingadmissionpolicies"),
    global("admissionregistration.k8s.io", "ValidatingAdmissionPolicyBinding", "validatingadmissionpolicybindings"),
    global("admissionregistration.k8s.io", "ValidatingWebhookConfiguration", "validatingwebhookconfigurations"),
    global("apiextensions.k8s.io", "CustomResourceDefinition", "customresourcedefinitions"),
    global("apiregistration.k8s.io", "APIService", "apiservices"),
    global("certificates.k8s.io", "CertificateSigningRequest", "certificatesigningrequests"),
    global("flowcontrol.apiserver.k8s.io", "FlowSchema", "flowschemas"),
    global("flowcontrol.apiserver.k8s.io", "PriorityLevelConfiguration", "prioritylevelconfigurations"),
    global("networking.k8s.io", "IPAddress", "ipaddresses"),
    global("networking.k8s.io", "IngressClass", "ingressclasses"),
    global("networking.k8s.io", "ServiceCIDR", "servicecidrs"),
    global("node.k8s.io", "RuntimeClass", "runtimeclasses"),
    global("rbac.authorization.k8s.io", "ClusterRole", "clusterroles"),
    global("rbac.authorization.k8s.io", "ClusterRoleBinding", "clusterrolebindings"),
    global("resource.k8s.io", "DeviceClass", "deviceclasses"),
    global("resource.k8s.io", "ResourceSlice", "resourceslices"),
    global("scheduling.k8s.io", "PriorityClass", "priorityclasses"),
    global("storage.k8s.io", "CSIDriver", "csidrivers"),
    global("storage.k8s.io", "CSINode", "csinodes"),
    global("storage.k8s.io", "StorageClass", "storageclasses"),
    global("storage.k8s.io", "VolumeAttachment", "volumeattachments"),
    global("storage.k8s.io", "VolumeAttributesClass", "volumeattributesclasses"),
];
