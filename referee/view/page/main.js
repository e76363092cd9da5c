document.querySelector("h1").textContent = JSON.parse(document.getElementById("film").textContent).ending;
