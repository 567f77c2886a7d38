//! The live room: pupils answer from a browser. The [`Seating`] is all of it that a device can tell apart, and knows no
//! socket. The relay joins it to the contest's host, and the server to the network.

#[cfg(feature = "room")]
mod addresses;
mod allowance;
#[cfg(feature = "room")]
mod assets;
#[cfg(feature = "room")]
mod gate;
mod marks;
mod messages;
mod receipt;
mod relay;
mod scene;
mod screens;
mod seat;
mod seating;
#[cfg(feature = "room")]
mod server;
mod sheet;
#[cfg(all(test, feature = "room"))]
pub mod tests;
mod view;

#[cfg(feature = "room")]
pub use addresses::own_addresses;
pub use relay::Relay;
pub use seat::Attendance;
pub use seating::Seating;
#[cfg(feature = "room")]
pub use server::Server;
