//! What `cargo install` needs of the manifest, and no build in the checkout shows.

#[test]
fn no_feature_leans_on_a_dependency_of_the_tests_alone() {
    let output =
        std::process::Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version=1"]).output();
    let metadata: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    let package = &metadata["packages"][0];
    let is_installed = |name: &str| {
        let mut dependencies = package["dependencies"].as_array().unwrap().iter();
        dependencies.any(|dependency| dependency["name"] == name && dependency["kind"].is_null())
    };
    for enabled in package["features"].as_object().unwrap().values().flat_map(|list| list.as_array().unwrap()) {
        let dependency = enabled.as_str().unwrap().split_once('/').map(|(name, _)| name.trim_end_matches('?'));
        assert!(dependency.is_none_or(is_installed), "`cargo install` cannot enable {enabled}");
    }
}
