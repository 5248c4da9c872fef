# Getting a table together: a room's link, and hosting for friends who are far away.

## The link

invite-title = Pass the link on
action-copy-link = Copy the link
action-share-link = Share the link
action-spell-link = Spell the link
action-qr-code = Show a QR code
link-copied = The link is copied. Paste it into a message to your friends.
link-shared = The link is shared.
link-share-text = Come and play Mafia.
link-spelled = { $start }.
link-spelled-whole = { $start }, hash sign, { $secret }.
link-qr-shown = A QR code of the link is on the screen, for a phone's camera.
page-qr-code = QR code of the room's link
refused-no-invitation = Only a room has a link. Create or join one first.
refused-cannot-copy = The link cannot be copied. On Linux, install xclip or wl-clipboard. It can be spelled, or shown as a QR code.
page_refused-cannot-copy = This browser would not copy the link. It is in the story, and in the address bar.
refused-cannot-share = This device cannot share the link. Copy it instead.
refused-not-shared = The link was not shared.

## Hosting

host-where = Where are your friends?
host-here = On this network
    .also = here / this network / same network / local / at home
host-anywhere = Anywhere
    .also = far away / internet / on the internet
tunnel-question = The game will pass through the company Cloudflare, which can see all of it. It promises nothing, and means such tunnels only for trying things out. Go on
tunnel-starting = Opening a tunnel. This can take half a minute.
hosting-tunnel = Friends anywhere can use the address { $address }. Invitation has the whole link.
tunnel-lost = The tunnel is down, so friends are cut off. Trying again.
tunnel-back = The tunnel is back, and the link still works.
tunnel-moved = The tunnel is back at a new address, and the old link no longer works. Choose Invitation for the new one.
    .spoken = The tunnel is back at a new address, and the old link no longer works. Say invitation for the new one.
refused-no-cloudflared = This needs Cloudflare's free program cloudflared, which is not installed. { $system ->
        [win32] In a terminal, run: winget install Cloudflare.cloudflared
        [darwin] In a terminal, run: brew install cloudflared
       *[other] Get it from pkg.cloudflare.com
    }. Then start the game again.
refused-tunnel-failed = The tunnel did not open. Check this computer's connection to the internet, and try again in a minute.
