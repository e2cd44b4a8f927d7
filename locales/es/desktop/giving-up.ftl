giving-up-title = Shut the Box tiene que cerrarse
giving-up-advice = Tus partidas guardadas están a salvo. Si vuelve a ocurrir, reinstala la aplicación.
giving-up-log = El registro está en { $path }
