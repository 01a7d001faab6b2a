//! Tests of the explainer, through its public interface.
