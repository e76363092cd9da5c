// Keeps another game's viewer and the list of its turns at the same turn. The viewer is trusted for that number alone.

export function followViewer() {
    const viewer = document.querySelector("iframe")?.contentWindow;
    const turns = document.getElementById("turns");
    if (!viewer || !turns) return;
    let shown = 0;

    const showChosenTurn = () => {
        const turn = /^#turn=(\d+)$/.exec(location.hash)?.[1];
        if (turn) viewer.postMessage({turn: Number(turn)}, "*");
    };
    const sendGame = () => {
        viewer.postMessage({game: JSON.parse(document.getElementById("frames")?.textContent ?? "")}, "*");
        showChosenTurn();
    };
    sendGame(); // the viewer may have been ready before this script was
    addEventListener("hashchange", showChosenTurn);
    addEventListener("message", ({source, data}) => {
        if (source !== viewer) return;
        if (data.isReady) {
            sendGame();
        } else if (Number(data.turn) !== shown) {
            shown = Number(data.turn);
            const section = document.getElementById(`turn=${Math.max(shown, 1)}`);
            if (section) turns.scrollTop = section.offsetTop;
        }
    });
}
